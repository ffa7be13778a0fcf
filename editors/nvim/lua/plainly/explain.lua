-- Colours a sentence's words in place, by how they move its score.
require("plainly.colours")
local server = require("plainly.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("plainly.explain")

-- Shares of the sentence's largest value: from the first a word is coloured, and from the second strongly.
local FAINT, STRONG = 0.1, 0.5

local function clear(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
end

local function colour_words(words, document)
  local largest = vim.iter(words):fold(0, function(most, word)
    return math.max(most, math.abs(word.value))
  end)
  for _, word in ipairs(words) do
    local size = math.abs(word.value)
    if size > FAINT * largest then
      local row, column = document:locate(word.range.start)
      local end_row, end_column = document:locate(word.range["end"])
      vim.api.nvim_buf_set_extmark(document.buffer, namespace, row, column, {
        end_row = end_row,
        end_col = end_column,
        hl_group = "Plainly"
          .. (size > STRONG * largest and "Much" or "")
          .. (word.value > 0 and "Harder" or "Plainer"),
      })
    end
  end
end

local function advise(result, document)
  local lines = { { { result.headline, "PlainlyHeading" } } }
  for _, cause in ipairs(result.causes) do
    table.insert(lines, { { cause.message, "PlainlyHeading" } })
  end
  for _, advice in ipairs(result.advice) do
    table.insert(lines, { { "- " .. advice, "PlainlyAdvice" } })
  end
  vim.api.nvim_buf_set_extmark(document.buffer, namespace, result.range["end"].line, 0, { virt_lines = lines })
end

function M.show()
  server.request("plainly/explain", function(result, document)
    local function clear_once()
      clear(document.buffer)
      return true
    end
    clear(document.buffer)
    colour_words(result.words, document)
    advise(result, document)
    vim.api.nvim_buf_attach(document.buffer, false, {
      on_lines = clear_once,
      on_reload = clear_once,
      on_detach = clear_once,
    })
  end)
end

function M.clear()
  clear(0)
end

return M
