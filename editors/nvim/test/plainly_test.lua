local editor = dofile("test/editor.lua")
local await, equal = editor.await, editor.equal

-- How each notice's hard sentence starts.
local openings = { en = "In the event that", hu = "Amennyiben", lt = "Tuo atveju, jeigu" }

local failures = 0

local function reset_server(config)
  vim.lsp.config("plainly", config)
  vim.cmd("Plainly restart")
end

local function test(name, run)
  editor.messages = {}
  local passed, problem = xpcall(run, debug.traceback)
  io.write(passed and "ok   " or "FAIL ", name, "\n", passed and "" or problem .. "\n")
  failures = failures + (passed and 0 or 1)
  for _, command in ipairs({ "fclose!", "tabonly", "only", "%bwipeout!" }) do
    vim.cmd("silent! " .. command)
  end
end

local function go_to(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0, text .. " is not in the buffer")
end

local function open_at_hard_sentence(language)
  editor.open(("ő %s.md"):format(language), editor.notice(language))
  go_to(openings[language])
end

local function sentence_finding()
  return vim.iter(editor.diagnostics()):find(function(diagnostic)
    return (diagnostic.code == "hard-sentence" or diagnostic.code == "review-sentence")
      and diagnostic.lnum == vim.fn.line(".") - 1
      and diagnostic.col == vim.fn.col(".") - 1
  end)
end

--- The cause comes with the second diagnostics of a version, after the parse. Returns the headline with it.
local function await_cause()
  local explanation = editor.ask("plainly/explain")
  local lead = explanation.headline .. ". " .. explanation.causes[1].message
  await("the diagnostic names the cause", function()
    return sentence_finding() and vim.startswith(sentence_finding().message, lead)
  end)
  return lead
end

local function findings()
  return vim.tbl_map(function(diagnostic)
    return { diagnostic.code, diagnostic.message }
  end, editor.diagnostics())
end

local function marked(namespace)
  local marks = vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace(namespace), 0, -1, { details = true })
  return vim.tbl_map(function(mark)
    local row, column, details = mark[2], mark[3], mark[4]
    local lines = vim.api.nvim_buf_get_text(0, row, column, details.end_row or row, details.end_col or column, {})
    return { text = table.concat(lines, "\n"), group = details.hl_group, virt_lines = details.virt_lines }
  end, marks)
end

--- Checks that `apply` replaces the sentence at the cursor, and nothing else, and that the findings follow.
local function check_rewrite(apply)
  local sentence, before, old_findings = editor.ask("plainly/rewrites"), editor.text(), findings()
  local rewrite = apply(assert(sentence.rewrites[1] and sentence.rewrites, "no rewrite is offered"))
  await("the buffer changes", function()
    return editor.text() ~= before
  end)
  local head, tail = unpack(vim.split(editor.unwrapped(before), sentence.text, { plain = true }))
  equal(editor.unwrapped(editor.text()), head .. editor.unwrapped(rewrite.text) .. tail)
  local scores = {}
  for _, now in ipairs(editor.ask("plainly/sentences").sentences) do
    if now.verdict == "hard" or now.verdict == "review" then
      table.insert(scores, ("%.2f"):format(now.score))
    end
  end
  await("the findings update", function()
    local shown = vim.iter(editor.diagnostics()):map(function(diagnostic)
      return diagnostic.message:match("%((%d%.%d%d)%)")
    end)
    return not vim.deep_equal(findings(), old_findings)
      and vim.deep_equal(vim.fn.sort(shown:totable()), vim.fn.sort(scores))
  end)
end

local function by_command(rewrites)
  local source = vim.api.nvim_get_current_buf()
  local before = editor.text()
  vim.cmd("Plainly rewrite")
  equal(editor.await_float(), vim.api.nvim_get_current_win())
  local changes, shown = {}, {}
  for _, rewrite in ipairs(rewrites) do
    assert(editor.text():find(rewrite.text, 1, true), "a rewrite is not shown whole")
    for _, part in ipairs(rewrite.diff) do
      if part.change ~= "kept" then
        table.insert(changes, { part.change == "added" and "PlainlyAdded" or "PlainlyRemoved", part.text })
      end
    end
  end
  for _, mark in ipairs(marked("plainly.rewrite")) do
    if mark.group == "PlainlyAdded" or mark.group == "PlainlyRemoved" then
      table.insert(shown, { mark.group, mark.text })
    end
  end
  equal(shown, changes)
  equal(editor.text(source), before)
  editor.press("G<CR>")
  return rewrites[#rewrites]
end

local function by_code_action(rewrites)
  vim.ui.select = function(items, _, choose)
    choose(items[1])
  end
  vim.lsp.buf.code_action({ context = { only = { "refactor.rewrite" } } })
  return rewrites[1]
end

local function check_explanation()
  local explanation = editor.ask("plainly/explain")
  vim.cmd("Plainly explain")
  local marks = await("the words are coloured", function()
    return #marked("plainly.explain") > 0 and marked("plainly.explain")
  end)
  local words, strong, below = vim.iter(explanation.words), false, nil
  for _, mark in ipairs(marks) do
    if mark.virt_lines then
      below = vim.tbl_map(function(line)
        return line[1][1]
      end, mark.virt_lines)
    else
      assert(
        words:find(function(word)
          return word.word == mark.text and (word.value > 0) == vim.endswith(mark.group, "Harder")
        end),
        ("%q is not a word to colour as %s"):format(mark.text, mark.group)
      )
      assert(vim.api.nvim_get_hl(0, { name = mark.group }).bg, mark.group .. " has no colour")
      strong = strong or vim.startswith(mark.group, "PlainlyMuch")
    end
  end
  assert(strong, "no word is coloured strongly")
  equal({ below[1], below[2] }, { explanation.headline, explanation.causes[1].message })
  assert(vim.list_contains(below, "- " .. explanation.causes[1].advice), "the cause's advice is not shown")
end

for _, language in ipairs({ "en", "hu", "lt" }) do
  test(language .. ": diagnostic, hover and explanation", function()
    open_at_hard_sentence(language)
    assert(sentence_finding(), "the hard sentence has no diagnostic")
    local explanation = editor.ask("plainly/explain")
    equal(explanation.language, language)
    editor.press("K")
    local hover = editor.text(vim.api.nvim_win_get_buf(editor.await_float()))
    local lead = await_cause()
    assert(vim.split(hover, "\n")[1]:find(lead, 1, true), hover)
    check_explanation()
    editor.press("x")
    equal(marked("plainly.explain"), {})
  end)

  test(language .. ": rewrite by code action", function()
    open_at_hard_sentence(language)
    check_rewrite(by_code_action)
  end)

  test(language .. ": rewrite by command, undone in one step", function()
    open_at_hard_sentence(language)
    local before = editor.text()
    check_rewrite(by_command)
    vim.cmd("silent undo")
    equal(editor.text(), before)
  end)
end

test("list and next go hardest first", function()
  editor.open("three.md", vim.iter({ "en", "hu", "lt" }):map(editor.notice):flatten():totable())
  vim.cmd("Plainly list")
  local items = await("the list fills", function()
    return #vim.fn.getqflist() > 2 and vim.fn.getqflist()
  end)
  vim.cmd("cclose")
  for index = 2, #items do
    assert(tonumber(items[index].text:sub(1, 4)) <= tonumber(items[index - 1].text:sub(1, 4)), "out of order")
  end
  for step = 0, #items do
    local rank = step % #items + 1
    vim.cmd("Plainly next")
    editor.await_message(("%d of %d"):format(rank, #items))
    equal({ vim.fn.line("."), vim.fn.col(".") }, { items[rank].lnum, items[rank].col })
    assert(sentence_finding(), "the cursor is not at a flagged sentence")
  end
end)

test("next goes on after an edit, from anywhere", function()
  editor.open("edited.md", vim.iter({ "en", "hu", "lt" }):map(editor.notice):flatten():totable())
  vim.cmd("Plainly next")
  editor.await_message("1 of")
  local first = vim.fn.line(".")
  editor.press("wiex-<Esc>gg")
  vim.cmd("Plainly next")
  editor.await_message("2 of")
  assert(vim.fn.line(".") ~= first and vim.fn.line(".") > 1, "the cursor is not at another sentence")
end)

test("an accepted term is saved", function()
  open_at_hard_sentence("en")
  go_to("requisite")
  local file = vim.env.PLAINLY_SCRATCH .. "/.plainly.toml"
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, "Accept “requisite”")
    end,
  })
  await("the file is written", function()
    return vim.uv.fs_stat(file)
  end)
  local lines = vim.fn.readfile(file)
  vim.fn.delete(file)
  equal(lines, { 'terms = ["requisite"]' })
end)

test("a rewrite is refused after a change, but not after a save", function()
  open_at_hard_sentence("en")
  local source = vim.api.nvim_get_current_buf()
  vim.cmd("Plainly rewrite")
  editor.await_float()
  vim.api.nvim_buf_set_lines(source, 0, 0, true, { "New." })
  local before = editor.text(source)
  editor.press("1")
  editor.await_message("the rewrite is not applied")
  equal(editor.text(), before)

  vim.cmd("Plainly rewrite")
  editor.await_float()
  editor.press("q")
  equal(editor.text(), before)

  vim.cmd("Plainly rewrite")
  editor.await_float()
  vim.api.nvim_buf_call(source, function()
    vim.cmd("silent write")
  end)
  editor.press("1")
  assert(editor.text() ~= before, "the rewrite is not applied")
end)

test("an answer about older text is dropped, and clear removes an explanation", function()
  open_at_hard_sentence("en")
  vim.cmd("Plainly explain")
  vim.api.nvim_buf_set_lines(0, 0, 0, true, { "" })
  editor.await_message("the text has changed")
  equal(marked("plainly.explain"), {})
  check_explanation()
  vim.cmd("Plainly clear")
  equal(marked("plainly.explain"), {})
end)

test("beside another server", function()
  editor.open("shared.md", editor.notice("hu"))
  local other = vim.lsp.start({
    name = "other",
    cmd = function(dispatchers)
      local answers = {
        initialize = { capabilities = { codeActionProvider = true, textDocumentSync = { openClose = true } } },
        ["textDocument/codeAction"] = {},
      }
      return {
        request = function(method, _, answer)
          assert(not vim.startswith(method, "plainly/"), method .. " went to the other server")
          vim.schedule(function()
            answer(nil, answers[method])
          end)
          return true, 1
        end,
        notify = function(method, params)
          if method == "textDocument/didOpen" then
            local start = { line = 0, character = 0 }
            dispatchers.notification("textDocument/publishDiagnostics", {
              uri = params.textDocument.uri,
              diagnostics = { { range = { start = start, ["end"] = start }, source = "other", message = "Other." } },
            })
          end
          return true
        end,
        is_closing = function() end,
        terminate = function() end,
      }
    end,
  })
  await("both servers report", function()
    return #vim.diagnostic.get(0) == #editor.diagnostics() + 1
  end)
  equal(editor.client().offset_encoding, vim.lsp.get_client_by_id(other).offset_encoding)
  reset_server({})
  editor.await_diagnostics()
  equal(#vim.lsp.get_clients({ bufnr = 0 }), 2)
  go_to(openings.hu)
  await_cause()
  local original = findings()
  check_rewrite(by_command)
  vim.cmd("silent undo")
  await("the first findings return", function()
    return vim.deep_equal(findings(), original)
  end)
  go_to(openings.hu)
  check_rewrite(by_code_action)
end)

for _, encoding in ipairs({ "utf-8", "utf-32", "utf-16" }) do
  test(encoding .. ": positions after an emoji and a decomposed letter, in a CRLF file", function()
    reset_server({ capabilities = { general = { positionEncodings = { encoding } } } })
    local lines = vim.tbl_map(function(line)
      return line:gsub("^Amennyiben", "Jó 😀 ido\204\139 van. %0") .. "\r"
    end, editor.notice("hu"))
    editor.open(encoding .. ".md", lines)
    equal({ editor.client().offset_encoding, vim.bo.fileformat }, { encoding, "dos" })
    go_to(openings.hu)
    check_explanation()
    check_rewrite(by_command)
  end)
end

test("an unnamed buffer is checked once it is saved", function()
  vim.api.nvim_buf_set_lines(0, 0, -1, true, editor.notice("en"))
  vim.bo.filetype = "markdown"
  vim.cmd("Plainly next")
  editor.await_message("save this buffer first")
  vim.cmd.write({ vim.fn.fnameescape(vim.env.PLAINLY_SCRATCH .. "/saved"), mods = { silent = true } })
  editor.await_diagnostics()
end)

test("restart brings back a killed server, with new settings", function()
  open_at_hard_sentence("hu")
  vim.uv.kill(editor.server_pid(), "sigkill")
  await("Neovim notices", function()
    return not editor.client()
  end)
  vim.cmd("Plainly explain")
  editor.await_message("not running")
  reset_server({ settings = { plainly = { messages = "en" } } })
  await("the messages are in English", function()
    return vim.inspect(findings()):find("is officialese")
  end)
end)

test("checkhealth shows the doctor's report", function()
  vim.cmd("silent checkhealth plainly")
  local report = await("the report is written", function()
    return editor.text():find("OK classifier") and editor.text()
  end)
  assert(not report:find("ERROR") and not report:find("WARNING"), report)
end)

test("the help file's tags are current", function()
  local folder = vim.env.PLAINLY_SCRATCH .. "/doc"
  vim.fn.mkdir(folder)
  vim.fn.writefile(vim.fn.readfile("doc/plainly.txt"), folder .. "/plainly.txt")
  vim.cmd.helptags(folder)
  equal(vim.fn.readfile("doc/tags"), vim.fn.readfile(folder .. "/tags"))
  for _, command in ipairs(vim.fn.getcompletion("Plainly ", "cmdline")) do
    vim.cmd.help(":Plainly-" .. command)
  end
end)

test("each refusal says why", function()
  vim.cmd("Plainly rewrit")
  editor.await_message("is not one of clear, explain, list, next, restart, rewrite")
  vim.cmd("Plainly next")
  editor.await_message("only these file types")
  editor.open("refusals.md", editor.notice("en"))
  editor.press("2G")
  vim.cmd("Plainly rewrite")
  editor.await_message("no checked sentence here")
  reset_server({ cmd = { "no-such-plainly", "serve" } })
  editor.await_message('cannot find the program "no-such-plainly"')
end)

vim.cmd.cquit({ count = failures })
