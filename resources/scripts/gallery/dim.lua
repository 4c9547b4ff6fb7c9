-- Take a number of chips that divides the heap's size. That may be 1, or the whole heap.
return {
  example = "12,10,8",
  moves = function(n)
    local small = 1
    while small * small <= n do
      if n % small == 0 then
        for _, take in ipairs({small, n // small}) do
          label("Take", take)
          move(n - take)
        end
      end
      small = small + 1
    end
  end,
}
