-- Take 1, 3 or 4 counters.
function moves(n)
  if n >= 1 then move(n - 1) end
  if n >= 3 then move(n - 3) end
  if n >= 4 then move(n - 4) end
end
