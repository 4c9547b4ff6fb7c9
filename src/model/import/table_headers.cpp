#include "model/import/table_layout.h"

#include <utf8.h>
#include <algorithm>
#include <array>
#include <utility>

#include "model/import/tables.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// In lower case, without spaces, punctuation or a remark in brackets.
std::string keyOf(std::string_view text) {
    std::string key = "|";
    for (const char c : text.substr(0, text.find_first_of("([", 1))) {
        if (std::string_view(" _.:-/").find(c) == std::string_view::npos) {
            key += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
    }
    return key + '|';
}

bool isListed(const std::string& key, std::string_view list) {
    return key.find('|', 1) + 1 == key.size() && list.find(key) != std::string_view::npos;
}

}  // namespace

Header headerOf(std::string_view text) {
    constexpr std::array<std::pair<Header, std::string_view>, 5> names{{
        {Header::RowNumber, "|#|№|no|nr|num|number|id|i|idx|index|row|rownumber|line|unnamed0|pile|piles|pile#|"
                            "pileno|pileid|pilenumber|pileindex|"
                            "bag|bags|bag#|bagno|bagid|bagnumber|bagindex|heap|heaps|序号|序號|编号|編號|行号|索引|"
                            "下标|堆|堆号|堆编号|袋|袋子|袋号|袋子编号|"
                            "番号|行|行番号|項番|連番|通し番号|山|山番号|山の番号|袋番号|袋の番号|"},
        {Header::Size, "|stones|stone|count|counts|size|amount|quantity|stonecount|numberofstones|pilesize|"
                       "heapsize|石子|石子数|石子数量|石子个数|石头|石头数|"
                       "数量|个数|数目|石|石数|石の数|石の個数|個数|数|"},
        {Header::Gold, "|a|ai|g|金|"},
        {Header::Silver, "|b|bi|s|银|銀|"},
        {Header::Total, "|total|totals|sum|grandtotal|average|mean|平均|平均值|合计|总计|合計|総計|計|"},
    }};
    const std::string key = keyOf(text);
    for (const auto& [header, list] : names) {
        if (isListed(key, list)) {
            return header;
        }
    }
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return key.find(word) != std::string::npos; });
    };
    const bool gold = has({"gold", "金币", "金幣", "金貨", "金の", "金コイン", "金数", "黄金", "ゴールド"});
    const bool silver = has({"silver", "银", "銀", "シルバー"});
    // "金银币" and "Gold and silver" name the game, not a column.
    if (gold == silver || (silver && has({"金"}))) {
        return Header::Unknown;
    }
    return gold ? Header::Gold : Header::Silver;
}

Header valueHeaderOf(std::string_view text) {
    const std::string key = keyOf(text);
    if (isListed(key, "|n|d|rank|heap|heapsize|size|index|")) {
        return Header::RowNumber;
    }
    return isListed(key, "|value|values|sg|sgvalue|sgvalues|g|grundy|grundyvalue|nimber|nimvalue|c|值|sg值|値|sg値|"
                         "グランディ数|")
               ? Header::Size
               : Header::Unknown;
}

std::string decodeTable(std::string bytes, std::string encoding) {
    const std::string_view top = std::string_view(bytes).substr(0, 2000);
    const auto wordsIn = [top](std::initializer_list<std::string_view> words) {
        return std::ranges::count_if(words, [top](std::string_view word) { return top.find(word) != top.npos; });
    };
    // Every Chinese header has one of 金银銀石数号號堆袋引标, and every Japanese one has one of
    // 金銀石数番号行山袋ー.
    const auto chinese = wordsIn({"\xbd\xf0", "\xd2\xf8", "\xe3\x79", "\xca\xaf", "\xca\xfd", "\xba\xc5",
                                  "\xcc\x96", "\xb6\xd1", "\xb4\xfc", "\xd2\xfd", "\xb1\xea"});
    const auto japanese = wordsIn({"\x8b\xe0", "\x8b\xe2", "\x90\xce", "\x90\x94", "\x94\xd4", "\x8d\x86",
                                   "\x8d\x73", "\x8e\x52", "\x91\xdc", "\x81\x5b"});
    if (encoding.empty() && chinese != japanese && !utf8::is_valid(bytes) && !needsConverting(bytes, {})) {
        encoding = chinese > japanese ? "GB18030" : "CP932";
    }
    return decodeText(std::move(bytes), encoding);
}

}  // namespace nimscope
