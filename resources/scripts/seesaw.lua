-- Halve an even heap, or add 1 to an odd one. From a
-- multiple of 3 you may take 3 instead.
return {
  cycles = true,  -- play may repeat, which is a draw
  example = 12,
  moves = function(n)
    if n == 0 then return end
    if n % 2 == 0 then move(n // 2) else move(n + 1) end
    if n % 3 == 0 then move(n - 3) end
  end,
}
