---@type vim.lsp.Config
return {
  cmd = { "plainly", "serve" },
  filetypes = { "text", "markdown", "html", "tex", "plaintex", "org" },
  capabilities = {
    -- Most servers know only UTF-16, and Neovim warns when the servers of one buffer differ.
    general = { positionEncodings = { "utf-16" } },
    -- Neovim runs a server's commands without saying so. This has the server save an accepted term.
    workspace = { executeCommand = { dynamicRegistration = false } },
  },
  -- Neovim gives every unnamed buffer the same URI, and would put its diagnostics in another buffer: wait for a name.
  root_dir = function(buffer, start)
    if vim.api.nvim_buf_get_name(buffer) ~= "" then
      return start()
    end
    local filetype = vim.bo[buffer].filetype
    -- The first save wipes the buffer's own autocommands, so this one is global.
    vim.api.nvim_create_autocmd("BufWritePost", {
      callback = function(event)
        local saved = event.buf == buffer and vim.api.nvim_buf_get_name(buffer) ~= ""
        if saved and vim.bo[buffer].filetype == filetype then
          start()
        end
        return saved or not vim.api.nvim_buf_is_valid(buffer)
      end,
    })
  end,
}
