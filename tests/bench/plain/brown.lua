-- The yardstick for a pair: tests/fixtures/contest/brown.lua as a memoised function.
local memo = {}
local function g(x, y)
  local key = x * 4096 + y
  if memo[key] then return memo[key] end
  local seen = {}
  for i = 1, x // 2 do seen[g(x - 2 * i, y + i)] = true end
  for i = 1, y // 2 do seen[g(x + i, y - 2 * i)] = true end
  local mex = 0
  while seen[mex] do mex = mex + 1 end
  memo[key] = mex
  return mex
end
print(g(200, 170))
