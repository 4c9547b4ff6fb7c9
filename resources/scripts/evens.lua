-- Take 1 or 2 counters. When none are left, Alice wins if
-- she has taken an even number in all.
return {
  start = function(n) return n, 0 end,
  -- Alice is left, and Bob is right.
  left = function(n, odd)
    for take = 1, min(2, n) do
      move(n - take, (odd + take) % 2)
    end
  end,
  right = function(n, odd)
    for take = 1, min(2, n) do move(n - take, odd) end
  end,
  -- "left" or "right" names the winner. "win", "loss" or
  -- "draw" is for the player to move. nil plays on.
  over = function(n, odd)
    if n == 0 then
      return odd == 0 and "left" or "right"
    end
  end,
}
