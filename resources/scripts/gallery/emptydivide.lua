-- Empty one box, and divide the other's chips between the two, with at least one in each.
return {
  pieces = "boxes",
  example = "5,8",
  moves = function(first, second)
    for _, kept in ipairs({first, second}) do
      for part = 1, kept - 1 do
        label("Divide the", kept, "into", part, "and", kept - part)
        move(part, kept - part)
      end
    end
  end,
}
