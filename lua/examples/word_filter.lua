-- Masks some words in chat, and refuses lines with some phrases, in any case or width of letters.
--
--   use "word_filter" { words = { "idiot" }, phrases = { "馬鹿", "buy gold" } }

local settings = defaults {
  words = {}, -- only as whole words, so "ass" leaves "pass" alone
  phrases = {}, -- anywhere in a line, which suits languages that are written without blanks
  mask = "***",
  reason = "Mind your language, please. That was not sent.",
}

local masks, phrases = {}, {}
for _, word in ipairs(settings.words) do
  masks[word:fold()] = settings.mask
end
for index, phrase in ipairs(settings.phrases) do
  phrases[index] = phrase:fold()
end

policy {
  on_chat = function(_, text)
    local folded = text:fold()
    for _, phrase in ipairs(phrases) do
      if folded:find(phrase, 1, true) then
        return false, settings.reason
      end
    end
    return text:replace_words(function(word)
      return masks[word:fold()]
    end)
  end,
}
