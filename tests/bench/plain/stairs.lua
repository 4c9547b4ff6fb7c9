-- The yardstick for a list: tests/fixtures/contest/stairs.lua as a memoised function.
local memo = {}
local function g(a)
  local key = table.concat(a, ",")
  if memo[key] then return memo[key] end
  local seen = {}
  for i = 2, #a do
    local here, below = a[i], a[i - 1]
    for k = 1, here do
      a[i], a[i - 1] = here - k, below + k
      seen[g(a)] = true
    end
    a[i], a[i - 1] = here, below
  end
  local mex = 0
  while seen[mex] do mex = mex + 1 end
  memo[key] = mex
  return mex
end
print(g{3, 4, 5, 4, 3, 5})
