-- The yardstick for resources/scripts/half.lua: the same table, with no call in the inner loop.
local g, seen = {}, {}
for n = 0, tonumber(arg[1]) do
  for taken = 1, n // 2 do seen[g[n - taken]] = n end
  local mex = 0
  while seen[mex] == n do mex = mex + 1 end
  g[n] = mex
end
print(table.concat(g, "\n", 0))
