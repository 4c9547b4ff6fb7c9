-- The yardstick for a word: tests/fixtures/contest/ordinary.lua as a memoised function.
local memo = {}
local function g(s)
  if memo[s] then return memo[s] end
  local seen = {}
  for i = 2, #s - 1 do
    if s:sub(i - 1, i - 1) ~= s:sub(i + 1, i + 1) then seen[g(s:sub(1, i - 1) .. s:sub(i + 1))] = true end
  end
  local mex = 0
  while seen[mex] do mex = mex + 1 end
  memo[s] = mex
  return mex
end
print(g("abcdbadcabdcbacdabcd"))
