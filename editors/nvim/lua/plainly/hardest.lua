-- The flagged sentences, hardest first.
local server = require("plainly.server")

local M = {}

local function request_flagged(use)
  server.request("plainly/sentences", function(result, document)
    local flagged = vim.tbl_filter(function(sentence)
      return sentence.verdict == "hard" or sentence.verdict == "review"
    end, result.sentences)
    for index, sentence in ipairs(flagged) do
      sentence.index = index
    end
    table.sort(flagged, function(a, b)
      return a.score > b.score or (a.score == b.score and a.index < b.index)
    end)
    if #flagged == 0 then
      server.say("no sentence is flagged")
    end
    use(flagged, document)
  end)
end

function M.next()
  server.request("plainly/nextHardest", function(step, document)
    if step.total == 0 then
      return server.say("no sentence is flagged")
    elseif not document:is_current() then
      return
    end
    local sentence = step.sentence
    local row, column = document:locate(sentence.range.start)
    vim.cmd("normal! m'")
    vim.api.nvim_win_set_cursor(0, { row + 1, column })
    vim.cmd("normal! zv")
    server.say(("%d of %d, %s, score %.2f"):format(step.rank, step.total, sentence.verdict, sentence.score))
  end)
end

function M.list()
  request_flagged(function(flagged, document)
    local items = vim.tbl_map(function(sentence)
      local row, column = document:locate(sentence.range.start)
      return {
        bufnr = document.buffer,
        lnum = row + 1,
        col = column + 1,
        text = ("%.2f %s: %s"):format(sentence.score, sentence.verdict, sentence.text),
      }
    end, flagged)
    vim.fn.setqflist({}, " ", { title = "Plainly: hardest first", items = items })
    vim.cmd("botright cwindow")
  end)
end

return M
