-- The yardstick for resources/scripts/subtract.lua, whose states have few moves.
local g, seen = {}, {}
for n = 0, tonumber(arg[1]) do
  if n >= 1 then seen[g[n - 1]] = n end
  if n >= 3 then seen[g[n - 3]] = n end
  if n >= 4 then seen[g[n - 4]] = n end
  local mex = 0
  while seen[mex] == n do mex = mex + 1 end
  g[n] = mex
end
print(table.concat(g, "\n", 0))
