// The least that any solver must do: read the integers on standard input.
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <span>

int main() {
    static std::array<char, 1U << 16U> buffer;
    std::uint64_t checksum = 0;
    std::uint64_t number = 0;
    for (ssize_t size = 0; (size = read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
        for (const char byte : std::span(buffer.data(), static_cast<std::size_t>(size))) {
            if (byte >= '0') {
                number = (number * 10) + static_cast<std::uint64_t>(byte - '0');
            } else {
                checksum += number;
                number = 0;
            }
        }
    }
    std::printf("%llu\n", static_cast<unsigned long long>(checksum));
}
