-- The yardstick for resources/scripts/thirds.lua: the same table, with no call in the inner loop.
local g, seen = {}, {}
for n = 0, tonumber(arg[1]) do
  for b = 1, n // 2 do seen[g[n - 2*b] ~ g[n - b]] = n end
  local mex = 0
  while seen[mex] == n do mex = mex + 1 end
  g[n] = mex
end
print(table.concat(g, "\n", 0))
