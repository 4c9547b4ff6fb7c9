#include <nimscope/nimscope.h>

#include <iostream>

int main() {
    const nimscope::Report report = nimscope::analyze("coins(7,0) + coins(5,1) - 1");
    std::cout << report.value << ' ' << report.outcome << ' ' << report.left.first.at(0).move << '\n';
    std::cout << nimscope::compare("c(1000)", "c(1001)") << '\n';
}
