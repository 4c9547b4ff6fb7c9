-- Erase one letter, or two equal letters that stand side by
-- side.
return {
  state = "word", letters = "ab", example = "abbaab",
  moves = function(s)  -- s is a string
    for i = 1, #s do
      move(without(s, i))
      if s:sub(i, i) == s:sub(i + 1, i + 1) then
        move(s:sub(1, i - 1) .. s:sub(i + 2))
      end
    end
  end,
}
