#include "model/boards/tree/tree.h"

namespace nimscope {

constexpr std::string_view letters = "LRG";

// CGSuite writes E, for "either", in place of G.
static std::size_t colourOf(char32_t found) {
    const int letter = found < 0x80 ? std::toupper(static_cast<int>(found)) : 0;
    return letters.find(letter == 'E' ? 'G' : static_cast<char>(letter));
}

// Edges go upwards until a bracket opens, in which commas, or CGSuite's semicolons, part the branches: L(L,RL).
void Tree::read(Scanner& scanner, State& tree) const {
    std::vector<std::size_t> forks{0};  // the depth at which the branches of each open bracket start
    std::size_t depth = 0;
    for (bool closed = false; !tree.empty() || scanner.peek() != U')';) {
        const char32_t found = scanner.peek();
        const std::size_t colour = colourOf(found);
        const bool hasEdge = closed || depth > forks.back();
        if (colour != letters.npos && !closed) {
            if (tree.size() == limits::edges) {
                scanner.fail(tooManyEdges(), 1, Error::Kind::Limit);
            }
            tree.push_back(countOf({depth++, static_cast<EdgeColour>(colour)}));
        } else if (found == U'(' && hasEdge && !closed) {
            forks.push_back(depth);
        } else if ((found == U',' || found == U';') && hasEdge) {
            depth = forks.back();
        } else if (found == U')' && hasEdge && forks.size() > 1) {
            forks.pop_back();
        } else if (found == U')' && hasEdge) {
            return;
        } else {
            scanner.failExpectingCharacter(
                closed ? phrase("Notation", "\",\" or \")\"")
                       : phrase("Hackenbush", "an edge: L for blue, R for red or G for green"));
        }
        closed = found == U')';
        scanner.accept(found);
    }
}

void Tree::write(StateView tree, std::string_view lead, std::string& text) const {
    text += lead;
    // An edge opens a bracket if more than one edge rests on it.
    std::vector<bool> forks(tree.size());
    std::vector<std::size_t> path;
    for (std::size_t edge = 0; edge < tree.size(); ++edge) {
        const std::size_t depth = edgeOf(tree[edge]).depth;
        if (depth > 0 && path.size() > depth) {
            forks[path[depth - 1]] = true;
        }
        path.resize(depth);
        path.push_back(edge);
    }
    path.clear();
    const auto descendTo = [&](std::size_t depth) {
        for (; path.size() > depth; path.pop_back()) {
            text += forks[path.back()] ? ")" : "";
        }
    };
    for (std::size_t edge = 0; edge < tree.size(); ++edge) {
        const auto [depth, colour] = edgeOf(tree[edge]);
        const bool branches = path.size() > depth;
        descendTo(depth);
        text.append(branches ? "," : "")
            .append(1, letters[static_cast<std::size_t>(colour)])
            .append(forks[edge] ? "(" : "");
        path.push_back(edge);
    }
    descendTo(0);
    text += ')';
}

State withNextColour(State tree, std::size_t edge) {
    const auto [depth, colour] = edgeOf(tree[edge]);
    tree[edge] = countOf({depth, static_cast<EdgeColour>((static_cast<int>(colour) + 1) % 3)});
    return tree;
}

State withNewEdge(State tree, std::optional<std::size_t> below) {
    if (tree.size() == limits::edges) {
        throw pastLimit(tooManyEdges());
    }
    tree.insert(tree.begin() + static_cast<std::ptrdiff_t>(below ? endOfBranch(tree, *below) : tree.size()),
                countOf({below ? edgeOf(tree[*below]).depth + 1 : 0, EdgeColour::Blue}));
    return tree;
}

}  // namespace nimscope
