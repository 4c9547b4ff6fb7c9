#include "model/patterns/formulas/helpers.h"

#include <algorithm>
#include <ranges>

namespace nimscope::patterns {
namespace {

struct Helper {
    std::string_view name;
    std::array<const char*, 3> definitions;  // by Language; missing where the language has its own way
};

// Each calls only those before it. None needs more than 64 bits in Lua.
constexpr std::array helpers{
    Helper{"floorMod", {R"(template <class A, class B>
long long floorMod(A a, B b) { return (a % b + b) % b; })"}},
    Helper{"floorDiv", {R"(template <class A, class B>
auto floorDiv(A a, B b) { return a / b - (a % b < 0); })"}},
    Helper{"gcdOf",
           {"long long gcdOf(long long a, long long b) { return b == 0 ? std::llabs(a) : gcdOf(b, a % b); }",
            R"(def gcdOf(a, b):
    return math.gcd(a, b))",
            R"(local function gcdOf(a, b)
  while b ~= 0 do a, b = b, a % b end
  return math.abs(a)
end)"}},
    Helper{"leadingDigit",
           {"long long leadingDigit(long long n, long long base) { return n < base ? n : leadingDigit(n / base, "
            "base); }",
            R"(def leadingDigit(n, base):
    return n if n < base else leadingDigit(n // base, base))",
            "local function leadingDigit(n, base) return n < base and n or leadingDigit(n // base, base) end"}},
    Helper{"digitSum",
           {"long long digitSum(long long n, long long base) { return n > 0 ? n % base + digitSum(n / base, base) "
            ": 0; }",
            R"(def digitSum(n, base):
    return n % base + digitSum(n // base, base) if n > 0 else 0)",
            "local function digitSum(n, base) return n > 0 and n % base + digitSum(n // base, base) or 0 end"}},
    Helper{"trailingZeros",
           {R"(long long trailingZeros(long long n, long long base) {
    return n > 0 && n % base == 0 ? 1 + trailingZeros(n / base, base) : 0;
})",
            R"(def trailingZeros(n, base):
    return 1 + trailingZeros(n // base, base) if n > 0 and n % base == 0 else 0)",
            R"(local function trailingZeros(n, base)
  return n > 0 and n % base == 0 and 1 + trailingZeros(n // base, base) or 0
end)"}},
    Helper{"lowestPlace",
           {R"(long long lowestPlace(long long n, long long base) {
    return n > 0 && n % base == 0 ? base * lowestPlace(n / base, base) : n > 0;
})",
            R"(def lowestPlace(n, base):
    return base * lowestPlace(n // base, base) if n > 0 and n % base == 0 else min(n, 1))",
            R"(local function lowestPlace(n, base)
  return n > 0 and n % base == 0 and base * lowestPlace(n // base, base) or math.min(n, 1)
end)"}},
    Helper{"lowestDigit",
           {R"(long long lowestDigit(long long n, long long base) {
    return n > 0 && n % base == 0 ? lowestDigit(n / base, base) : n % base;
})",
            R"(def lowestDigit(n, base):
    return lowestDigit(n // base, base) if n > 0 and n % base == 0 else n % base)",
            R"(local function lowestDigit(n, base)
  return n > 0 and n % base == 0 and lowestDigit(n // base, base) or n % base
end)"}},
    Helper{"digitLength",
           {"long long digitLength(long long n, long long base) { return n > 0 ? 1 + digitLength(n / base, base) : "
            "0; }",
            R"(def digitLength(n, base):
    return 1 + digitLength(n // base, base) if n > 0 else 0)",
            "local function digitLength(n, base) return n > 0 and 1 + digitLength(n // base, base) or 0 end"}},
    Helper{"digitCount",
           {R"(long long digitCount(long long n, long long base, long long digit) {
    return n > 0 ? (n % base == digit) + digitCount(n / base, base, digit) : 0;
})",
            R"(def digitCount(n, base, digit):
    return (n % base == digit) + digitCount(n // base, base, digit) if n > 0 else 0)",
            R"(local function digitCount(n, base, digit)
  return n > 0 and (n % base == digit and 1 or 0) + digitCount(n // base, base, digit) or 0
end)"}},
    Helper{"bitCount",
           {"long long bitCount(long long n) { return __builtin_popcountll(n); }", R"(def bitCount(n):
    return bin(n).count("1"))",
            "local function bitCount(n) return n > 0 and 1 + bitCount(n & (n - 1)) or 0 end"}},
    Helper{"oddPart",
           {"long long oddPart(long long n) { return n > 0 ? n / (n & -n) : 0; }", R"(def oddPart(n):
    return n // (n & -n) if n > 0 else 0)",
            "local function oddPart(n) return n > 0 and n // (n & -n) or 0 end"}},
    Helper{"highbit",
           {"long long highbit(long long n) { return n > 1 ? 2 * highbit(n / 2) : n; }", R"(def highbit(n):
    return 2 * highbit(n // 2) if n > 1 else n)",
            "local function highbit(n) return n > 1 and 2 * highbit(n // 2) or n end"}},
    Helper{"floorRoot",
           {R"(long long floorRoot(long long n) {
    long long root = 0;
    for (long long step = 1LL << 30; step > 0; step /= 2)
        if ((root + step) * (root + step) <= n) root += step;
    return root;
})",
            R"(def floorRoot(n):
    return math.isqrt(n))",
            R"(local function floorRoot(n)
  local root = 0
  for bit = 30, 0, -1 do
    local k = root + (1 << bit)
    if k * k <= n then root = k end
  end
  return root
end)"}},
    Helper{"triangularRoot",
           {R"(long long triangularRoot(long long n) {  // the largest k with k(k + 1)/2 <= n
    long long k = 2 * floorRoot(n / 2) + 2;
    while ((__int128)k * (k + 1) / 2 > n) --k;
    return k;
})",
            R"(def triangularRoot(n):  # the largest k with k(k + 1)/2 <= n
    return (math.isqrt(8 * n + 1) - 1) // 2)",
            R"(local function triangularRoot(n)  -- the largest k with k(k + 1)/2 <= n
  local k = 2 * floorRoot(n // 2) + 2
  while (k + 1) // 2 * (k | 1) > n do k = k - 1 end
  return k
end)"}},
    Helper{"timesPhi",
           {R"(long long timesPhi(long long n) {  // n times the golden ratio, rounded down
    long long low = 1, high = 2, result = n > 0;
    while (high < n) high += low, low = high - low;
    for (--n; n > 0; low = high - low, high -= low)  // each Fibonacci number in n - 1 gives the next
        if (low <= n) n -= low, result += high;
    return result;
})",
            R"(def timesPhi(n):  # n times the golden ratio, rounded down
    return (n + math.isqrt(5 * n * n)) // 2)",
            R"(local function timesPhi(n)  -- n times the golden ratio, rounded down
  local low, high, result = 1, 2, math.min(n, 1)
  while high < n do low, high = high, low + high end
  n = n - 1
  while n > 0 do  -- each Fibonacci number in n - 1 gives the next
    if low <= n then n, result = n - low, result + high end
    low, high = high - low, low
  end
  return result
end)"}},
    Helper{
        "leastFibonacci",
        {R"(long long leastFibonacci(long long n) {  // the last term, when n is summed greedily from Fibonacci numbers
    long long low = 1, high = 1;
    while (high <= n) high += low, low = high - low;
    return n <= low ? n : leastFibonacci(n - low);
})",
         R"(def leastFibonacci(n):  # the last term, when n is summed greedily from Fibonacci numbers
    low, high = 1, 1
    while high <= n:
        low, high = high, low + high
    return n if n <= low else leastFibonacci(n - low))",
         R"(local function leastFibonacci(n)  -- the last term, when n is summed greedily from Fibonacci numbers
  local low, high = 1, 1
  while high <= n do low, high = high, low + high end
  return n <= low and n or leastFibonacci(n - low)
end)"}},
    Helper{"timesModulo", {nullptr, nullptr, R"(local function timesModulo(a, b, n)
  if n < 1 << 31 then return a * b % n end
  local product = 0
  while b > 0 do product, a, b = (product + b % 2 * a) % n, 2 * a % n, b // 2 end
  return product
end)"}},
    Helper{"isPrime",
           {R"(bool isPrime(long long n) {  // Miller-Rabin, which is exact with these bases
    for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n < 2 || n % base == 0) return n == base;
        long long odd = (n - 1) / ((n - 1) & (1 - n)), d = odd;
        __int128 x = 1, square = base;
        for (long long e = odd; e > 0; e /= 2, square = square * square % n)
            if (e % 2 == 1) x = x * square % n;
        for (; d != n - 1 && x != 1 && x != n - 1; d *= 2) x = x * x % n;
        if (x != n - 1 && d != odd) return false;
    }
    return true;
})",
            R"(def isPrime(n):  # Miller-Rabin, which is exact with these bases
    for base in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37):
        if n < 2 or n % base == 0:
            return n == base
        d = odd = (n - 1) // ((n - 1) & (1 - n))
        x = pow(base, odd, n)
        while d != n - 1 and x != 1 and x != n - 1:
            x, d = x * x % n, 2 * d
        if x != n - 1 and d != odd:
            return False
    return True)",
            R"(local function isPrime(n)  -- Miller-Rabin, which is exact with these bases
  for _, base in ipairs{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37} do
    if n < 2 or n % base == 0 then return n == base end
    local odd = (n - 1) // ((n - 1) & (1 - n))
    local d, e, x, square = odd, odd, 1, base
    while e > 0 do
      if e % 2 == 1 then x = timesModulo(x, square, n) end
      e, square = e // 2, timesModulo(square, square, n)
    end
    while d ~= n - 1 and x ~= 1 and x ~= n - 1 do x, d = timesModulo(x, x, n), 2 * d end
    if x ~= n - 1 and d ~= odd then return false end
  end
  return true
end)"}},
    Helper{"leastPrime",
           {R"(long long leastPrime(long long n) {
    if (n < 2 || isPrime(n)) return n < 2 ? 1 : n;
    long long p = 2;
    while (n % p != 0) ++p;
    return p;
})",
            R"(def leastPrime(n):
    return max(n, 1) if n < 2 or isPrime(n) else next(p for p in itertools.count(2) if n % p == 0))",
            R"(local function leastPrime(n)
  if n < 2 or isPrime(n) then return math.max(n, 1) end
  for p = 2, n do if n % p == 0 then return p end end
end)"}},
    Helper{"isSquare",
           {"bool isSquare(long long n) { return n >= 0 && floorRoot(n) * floorRoot(n) == n; }", R"(def isSquare(n):
    return n >= 0 and math.isqrt(n) ** 2 == n)",
            "local function isSquare(n) return n >= 0 and floorRoot(n) * floorRoot(n) == n end"}},
    Helper{"primeFactors",
           {R"(long long primeFactors(long long n, bool repeats) {
    long long count = 0;
    for (long long p = 2; p * p * p <= n; ++p)
        while (n % p == 0) n /= p, count += repeats || n % p != 0;
    if (n < 2) return count;
    return count + (isPrime(n) || (!repeats && isSquare(n)) ? 1 : 2);  // at most two are left
})",
            R"(def primeFactors(n, repeats):
    count, p = 0, 2
    while p * p * p <= n:
        while n % p == 0:
            n //= p
            count += repeats or n % p != 0
        p += 1
    if n < 2:
        return count
    return count + (1 if isPrime(n) or (not repeats and isSquare(n)) else 2)  # at most two are left)",
            R"(local function primeFactors(n, repeats)
  local count, p = 0, 2
  while p * p * p <= n do
    while n % p == 0 do
      n = n // p
      if repeats or n % p ~= 0 then count = count + 1 end
    end
    p = p + 1
  end
  if n < 2 then return count end
  return count + ((isPrime(n) or (not repeats and isSquare(n))) and 1 or 2)  -- at most two are left
end)"}},
    Helper{"isTriangular",
           {"bool isTriangular(long long n) { return n == 0 || (n > 0 && triangularRoot(n) > triangularRoot(n - "
            "1)); }",
            R"(def isTriangular(n):
    return isSquare(8 * n + 1))",
            "local function isTriangular(n) return n == 0 or (n > 0 and triangularRoot(n) > triangularRoot(n - 1)) "
            "end"}},
    Helper{"isFibonacci",
           {R"(bool isFibonacci(long long n) {
    long long low = 0, high = 1;
    while (low < n) high += low, low = high - low;
    return low == n;
})",
            R"(def isFibonacci(n):
    low, high = 0, 1
    while low < n:
        low, high = high, low + high
    return low == n)",
            R"(local function isFibonacci(n)
  local low, high = 0, 1
  while low < n do low, high = high, low + high end
  return low == n
end)"}},
    Helper{"isPower",
           {R"(bool isPower(long long n, long long base) {
    while (n > 1 && n % base == 0) n /= base;
    return n == 1;
})",
            R"(def isPower(n, base):
    while n > 1 and n % base == 0:
        n //= base
    return n == 1)",
            R"(local function isPower(n, base)
  while n > 1 and n % base == 0 do n = n // base end
  return n == 1
end)"}},
    Helper{"isAmong",
           {"bool isAmong(long long n, const List& a) { return std::count(a.begin(), a.end(), n) > 0; }", nullptr,
            R"(local function isAmong(n, a)
  for _, x in ipairs(a) do if x == n then return true end end
  return false
end)"}},
    Helper{"lettersOf",
           {"List lettersOf(const std::string& s) { return List(s.begin(), s.end()); }", R"(def lettersOf(s):
    return [ord(letter) for letter in s])",
            "local function lettersOf(s) return {string.byte(s, 1, -1)} end"}},
    Helper{"mapped",
           {R"(template <class Function>
List mapped(List a, Function function) {
    for (long long& x : a) x = function(x);
    return a;
})",
            nullptr, R"(local function mapped(a, change)
  local b = {}
  for i, x in ipairs(a) do b[i] = change(x) end
  return b
end)"}},
    Helper{"sumOf",
           {R"(__int128 sumOf(const List& a) {
    __int128 total = 0;
    for (long long x : a) total += x;
    return total;
})",
            nullptr, R"(local function sumOf(a)
  local total = 0
  for _, x in ipairs(a) do total = total + x end
  return total
end)"}},
    Helper{"xorOf",
           {R"(long long xorOf(const List& a) {
    long long total = 0;
    for (long long x : a) total ^= x;
    return total;
})",
            R"(def xorOf(a):
    total = 0
    for x in a:
        total ^= x
    return total)",
            R"(local function xorOf(a)
  local total = 0
  for _, x in ipairs(a) do total = total ~ x end
  return total
end)"}},
    Helper{"minOf",
           {"long long minOf(const List& a) { return a.empty() ? 0 : *std::min_element(a.begin(), a.end()); }",
            R"(def minOf(a):
    return min(a, default=0))",
            R"(local function minOf(a)
  local least = a[1] or 0
  for _, x in ipairs(a) do least = math.min(least, x) end
  return least
end)"}},
    Helper{"maxOf",
           {"long long maxOf(const List& a) { return a.empty() ? 0 : *std::max_element(a.begin(), a.end()); }",
            R"(def maxOf(a):
    return max(a, default=0))",
            R"(local function maxOf(a)
  local greatest = a[1] or 0
  for _, x in ipairs(a) do greatest = math.max(greatest, x) end
  return greatest
end)"}},
    Helper{"gcdOfAll",
           {R"(long long gcdOfAll(const List& a) {
    long long common = 0;
    for (long long x : a) common = gcdOf(common, x);
    return common;
})",
            R"(def gcdOfAll(a):
    common = 0
    for x in a:
        common = math.gcd(common, x)
    return common)",
            R"(local function gcdOfAll(a)
  local common = 0
  for _, x in ipairs(a) do common = gcdOf(common, x) end
  return common
end)"}},
    Helper{"firstOf",
           {"long long firstOf(const List& a) { return a.empty() ? 0 : a.front(); }", R"(def firstOf(a):
    return a[0] if a else 0)",
            "local function firstOf(a) return a[1] or 0 end"}},
    Helper{"lastOf",
           {"long long lastOf(const List& a) { return a.empty() ? 0 : a.back(); }", R"(def lastOf(a):
    return a[-1] if a else 0)",
            "local function lastOf(a) return a[#a] or 0 end"}},
    Helper{"middleOf",
           {"long long middleOf(const List& a) { return a.empty() ? 0 : a[a.size() / 2]; }", R"(def middleOf(a):
    return a[len(a) // 2] if a else 0)",
            "local function middleOf(a) return a[#a // 2 + 1] or 0 end"}},
    Helper{"leading",
           {"long long leading(const List& a) { return std::find(a.begin(), a.end(), 0) - a.begin(); }",
            R"(def leading(a):
    return (list(a) + [0]).index(0))",
            R"(local function leading(a)
  for i, x in ipairs(a) do if x == 0 then return i - 1 end end
  return #a
end)"}},
    Helper{"mismatches",
           {R"(long long mismatches(const List& a) {
    long long count = 0;
    for (std::size_t i = 0; i < a.size() / 2; ++i) count += a[i] != a[a.size() - 1 - i];
    return count;
})",
            R"(def mismatches(a):
    return sum(a[i] != a[-1 - i] for i in range(len(a) // 2)))",
            R"(local function mismatches(a)
  local count = 0
  for i = 1, #a // 2 do if a[i] ~= a[#a + 1 - i] then count = count + 1 end end
  return count
end)"}},
    Helper{"sortedOf",
           {R"(List sortedOf(List a) {
    std::sort(a.begin(), a.end());
    return a;
})",
            nullptr, R"(local function sortedOf(a)
  local b = {}
  for i, x in ipairs(a) do b[i] = x end
  table.sort(b)
  return b
end)"}},
    Helper{"reversedOf",
           {"List reversedOf(const List& a) { return List(a.rbegin(), a.rend()); }", nullptr,
            R"(local function reversedOf(a)
  local b = {}
  for i = #a, 1, -1 do b[#b + 1] = a[i] end
  return b
end)"}},
    Helper{"everyOther",
           {R"(List everyOther(const List& a, std::size_t first) {  // counting from 1
    List b;
    for (std::size_t i = first - 1; i < a.size(); i += 2) b.push_back(a[i]);
    return b;
})",
            nullptr, R"(local function everyOther(a, first)
  local b = {}
  for i = first, #a, 2 do b[#b + 1] = a[i] end
  return b
end)"}},
    Helper{"withoutFirst",
           {"List withoutFirst(const List& a) { return a.empty() ? a : List(a.begin() + 1, a.end()); }", nullptr,
            R"(local function withoutFirst(a)
  local b = {}
  for i = 2, #a do b[i - 1] = a[i] end
  return b
end)"}},
    Helper{"gaps",
           {R"(List gaps(List a) {
    for (std::size_t i = a.size(); i > 1; --i) a[i - 1] -= a[i - 2];
    return a;
})",
            R"(def gaps(a):
    return [x - before for x, before in zip(a, [0] + list(a))])",
            R"(local function gaps(a)
  local b = {}
  for i, x in ipairs(a) do b[i] = x - (a[i - 1] or 0) end
  return b
end)"}},
    Helper{"distinct",
           {R"(List distinct(List a) {
    std::sort(a.begin(), a.end());
    a.erase(std::unique(a.begin(), a.end()), a.end());
    return a;
})",
            R"(def distinct(a):
    return sorted(set(a)))",
            R"(local function distinct(a)
  local b = {}
  for _, x in ipairs(sortedOf(a)) do if x ~= b[#b] then b[#b + 1] = x end end
  return b
end)"}},
    Helper{"runLengths",
           {R"(List runLengths(const List& a) {
    List b;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (i > 0 && a[i] == a[i - 1]) ++b.back();
        else b.push_back(1);
    return b;
})",
            R"(def runLengths(a):
    return [len(list(run)) for _, run in itertools.groupby(a)])",
            R"(local function runLengths(a)
  local b = {}
  for i, x in ipairs(a) do
    if x == a[i - 1] then b[#b] = b[#b] + 1 else b[#b + 1] = 1 end
  end
  return b
end)"}},
    Helper{"blockLengths",
           {R"(List blockLengths(const List& a) {
    List b;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (a[i] != 0 && i > 0 && a[i] == a[i - 1]) ++b.back();
        else if (a[i] != 0) b.push_back(1);
    return b;
})",
            R"(def blockLengths(a):
    return [len(list(run)) for x, run in itertools.groupby(a) if x != 0])",
            R"(local function blockLengths(a)
  local b = {}
  for i, x in ipairs(a) do
    if x ~= 0 and x == a[i - 1] then b[#b] = b[#b] + 1 elseif x ~= 0 then b[#b + 1] = 1 end
  end
  return b
end)"}},
    Helper{"places",
           {R"(List places(const List& a) {
    List b;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (a[i] != 0) b.push_back(i + 1);
    return b;
})",
            R"(def places(a):
    return [i + 1 for i, x in enumerate(a) if x != 0])",
            R"(local function places(a)
  local b = {}
  for i, x in ipairs(a) do if x ~= 0 then b[#b + 1] = i end end
  return b
end)"}},
    Helper{"bitColumns",
           {R"(List bitColumns(const List& a) {
    List b;
    for (long long x : a)
        for (std::size_t bit = 0; x > 0; ++bit, x /= 2) {
            if (bit == b.size()) b.push_back(0);
            b[bit] += x % 2;
        }
    return b;
})",
            R"(def bitColumns(a):
    return [sum(x >> bit & 1 for x in a if x > 0) for bit in range(max([0, *a]).bit_length())])",
            R"(local function bitColumns(a)
  local b = {}
  for _, x in ipairs(a) do
    local bit = 1
    while x > 0 do b[bit], bit, x = (b[bit] or 0) + x % 2, bit + 1, x // 2 end
  end
  return b
end)"}},
    Helper{"rowCount",
           {"long long rowCount(const List& grid) { return std::count(grid.begin(), grid.end(), '|') + 1; }",
            R"(def rowCount(grid):
    return grid.count(ord("|")) + 1)",
            R"(local function rowCount(grid)
  local count = 1
  for _, x in ipairs(grid) do if x == string.byte("|") then count = count + 1 end end
  return count
end)"}},
    Helper{"columnCount",
           {"long long columnCount(const List& grid) { return std::find(grid.begin(), grid.end(), '|') - "
            "grid.begin(); }",
            R"(def columnCount(grid):
    return (grid + [ord("|")]).index(ord("|")))",
            R"(local function columnCount(grid)
  for i, x in ipairs(grid) do if x == string.byte("|") then return i - 1 end end
  return #grid
end)"}},
    Helper{"squares",
           {R"(// For each square with the letter, down * row + across * column, counting from 0.
List squares(const List& grid, long long letter, int down, int across) {
    List b;
    long long row = 0, column = 0;
    for (long long x : grid) {
        if (x == letter) b.push_back(down * row + across * column);
        row += x == '|', column = x == '|' ? 0 : column + 1;
    }
    return b;
})",
            R"(# For each square with the letter, down * row + across * column, counting from 0.
def squares(grid, letter, down, across):
    rows = "".join(map(chr, grid)).split("|")
    return [down * i + across * j for i, row in enumerate(rows) for j, x in enumerate(row) if ord(x) == letter])",
            R"(-- For each square with the letter, down * row + across * column, counting from 0.
local function squares(grid, letter, down, across)
  local b, row, column = {}, 0, 0
  for _, x in ipairs(grid) do
    if x == letter then b[#b + 1] = down * row + across * column end
    if x == string.byte("|") then row, column = row + 1, 0 else column = column + 1 end
  end
  return b
end)"}},
};

}  // namespace

bool callsFunction(std::string_view code, std::string_view name) {
    const std::string call = std::string(name) + '(';
    for (std::size_t at = code.find(call); at != std::string_view::npos; at = code.find(call, at + 1)) {
        const char before = at == 0 ? ' ' : code[at - 1];
        if ((before < 'a' || before > 'z') && (before < 'A' || before > 'Z')) {
            return true;
        }
    }
    return false;
}

std::string helpersFor(const std::string& code, Language language) {
    std::string needed;
    for (const Helper& helper : helpers | std::views::reverse) {
        const char* const definition = helper.definitions[static_cast<std::size_t>(language)];
        if (definition != nullptr && (callsFunction(code, helper.name) || callsFunction(needed, helper.name))) {
            needed.insert(0, std::string(definition) + "\n\n");
        }
    }
    return needed;
}

bool isHelperName(std::string_view name) { return std::ranges::count(helpers, name, &Helper::name) > 0; }

}  // namespace nimscope::patterns
