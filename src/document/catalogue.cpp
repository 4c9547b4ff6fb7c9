#include "document/catalogue.h"

#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

// By the game's name in the notation.
const std::map<std::string_view, const char*>& otherNamesOfGames() {
    static const std::map<std::string_view, const char*> names{
        {"stones", "splitting beads,分裂游戏,石子游戏,石のゲーム"},
        {"coins", "gold and silver,金银币,金貨と銀貨"},
        {"nim", "Bouton,nim-sum,xor,binary,尼姆,Nim 游戏,Nim 和,异或,ニム,ニム和,三山崩し"},
        {"subtraction", "subtraction set,period,Sprague-Grundy,SG values,mex,减法游戏,周期,減算ゲーム,制限ニム"},
        {"squares", "take a square,平方数,平方数取り"},
        {"octal", "take and break,Guy,八进制游戏,8進ゲーム"},
        {"kayles", "pins,skittles,bowling,保龄球,ケイルズ"},
        {"dawson", "道森,ドーソンのケイルズ"},
        {"grundy", "格伦迪游戏,グランディのゲーム"},
        {"lasker", "拉斯克,ラスカーのニム"},
        {"wythoff",
         "queen,corner the queen,golden ratio,Wyt queens,威佐夫博弈,皇后,ワイトホフのゲーム,ワイソフ,クイーン"},
        {"staircase", "stairs,Nim in disguise,阶梯博弈,阶梯 Nim,階段ニム"},
        {"silverdollar", "Nim in disguise,gaps,银元游戏,シルバーダラー"},
        {"nimble", "Nim in disguise,strip of coins,移硬币,ニンブル"},
        {"northcott", "Nim in disguise,checkers,诺斯科特,ノースコットのゲーム"},
        {"moore", "Nim k,Nim 2,Nimk,index-k Nim,摩尔 Nim,ムーアのニム"},
        {"fibonacci", "Zeckendorf,dynamic subtraction,斐波那契博弈,齐肯多夫,フィボナッチニム,ゼッケンドルフ"},
        {"turtles", "coin turning,翻硬币游戏,翻乌龟,コイン裏返しゲーム,ターニングタートルズ"},
        {"mockturtles", "coin turning,odious numbers,翻硬币游戏,モックタートル"},
        {"ruler", "coin turning,尺子游戏,定規ゲーム,ルーラー"},
        {"corners", "nim multiplication,nim product,Tartan theorem,two-dimensional coin turning,Nim 积,Nim 乘法,"
                    "二维翻硬币,ニム積,タータン定理"},
        {"hackenbush", "删边游戏,ハッケンブッシュ"},
        {"domineering", "dominoes,crosscram,多米诺,ドミニアリング"},
        {"cram", "dominoes,多米诺,クラム"},
        {"toads", "蟾蜍与青蛙,ヒキガエルとカエル"},
        {"clobber", "all-small,atomic weight,原子量,クロバー"},
        {"nogo", "anti-atari go,不围棋,ノーゴー"},
        {"amazons", "亚马逊棋,アマゾン"},
        {"konane", "Hawaiian checkers,夏威夷跳棋,コナネ"},
        {"tokens", "directed graph,digraph,有向图游戏,有向グラフ"},
        {"geography", "word chain,接龙,しりとり"},
        {"col", "colouring,coloring,染色游戏,彩色ゲーム,コル"},
        {"snort", "cats and dogs,colouring,coloring,染色游戏,スノート"},
        {"cutcake", "cake,切蛋糕,カットケーキ"},
        {"chomp", "chocolate,poison,strategy stealing,Gale,巧克力,策略窃取,チョンプ,チョコレート,戦略盗用"},
        {"ends", "score,scoring,得分,得点"},
        {"emptydivide", "two boxes,清空与分配,两个盒子,二つの箱"},
        {"dim", "divisors,aliquot,约数,約数"},
        {"rims", "dots and loops,点与圈,点と輪"},
        {"crosses",
         "Treblecross row,three in a row,one-dimensional tic-tac-toe,noughts and crosses,三连叉,一维井字棋,"
         "トレブルクロス,三目並べ"},
        {"skijumps", "skiers,skiing,滑雪,スキージャンプ"}};
    return names;
}

struct ReadyMade {
    Message title;
    const char* position;
    Message note;
    const char* otherNames;
};

std::vector<ReadyMade> readyMadeImpartial() {
    return {
        {phrase("Catalogue", "Take-away from 21"), "subtraction[1,2,3](21)",
         phrase("Catalogue", "The first game of most courses. Why works backwards to its P- and N-positions."),
         "take-away,takeaway,Bachet's game,21,twenty-one,P-positions,N-positions,backward "
         "induction,巴什博弈,取石子,"
         "必败态,必胜态,石取りゲーム,バシェのゲーム,P局面"},
        {phrase("Catalogue", "Misère take-away"), "misere: subtraction[1,2,3](21)",
         phrase("Catalogue", "The same heap of 21, but whoever takes the last counter loses."),
         "misère takeaway,misère Bachet,misère subtraction,反巴什博弈,反常取石子,逆形の石取りゲーム"},
        {phrase("Catalogue", "Misère Nim"), "misere: nim(1,3,5,7)",
         phrase("Catalogue",
                "Whoever takes the last counter loses. Play as in Nim until only one heap has more than "
                "one."),
         "misère,misère play,anti-Nim,Marienbad,last player loses,反 Nim,反常博弈,逆形ニム,逆形"},
        {phrase("Catalogue", "A graph game without cycles"),
         "tokens(a[-154,0]>b[-56,70]>d[56,70]>f[154,0], a>c[-56,-70]>e[56,-70]>f, b>c, b>e, d>e @ a)",
         phrase("Catalogue", "Each vertex's SG value is the mex of those that its arrows lead to."),
         "graph game,graph without cycles,acyclic graph game,DAG,progressively bounded,Sprague-Grundy "
         "function,有向无环图,图上博弈,"
         "グラフ上のゲーム,非巡回グラフ"},
        {phrase("Catalogue", "A graph game with cycles"),
         "tokens(a[-154,0]>b[-56,70]>c[-56,-70]>a, c>d[56,-70]>e[154,0], b>f[56,70]>e, f>d @ a)",
         phrase("Catalogue", "A player who cannot win may keep the token going round, and draw."),
         "draws,graph with cycles,cyclic graph game,loopy,endless play,generalised "
         "Sprague-Grundy,有环图,平局,引き分け,閉路"},
        {phrase("Catalogue", "Dawson's chess"), "octal[0.137](18)",
         phrase("Catalogue", "Two rows of pawns face each other, and captures are forced. A heap stands for a run "
                             "of files in which no pawn has moved."),
         "pawns,道森象棋,ドーソンのチェス"},
        {phrase("Catalogue", "Green Hackenbush trees"),
         "hackenbush(0-1-2:G, 1-3-4:G, 3-5:G) + hackenbush(0-1-2-3:G, 1-4-5-6:G)",
         phrase("Catalogue",
                "By the colon principle, each tree is worth as much as one stalk, which is a Nim heap."),
         "green Hackenbush,green trees,colon principle,bamboo "
         "stalks,树上删边游戏,克朗原理,緑のハッケンブッシュ,コロン原理"},
        {phrase("Catalogue", "Green Hackenbush with cycles"),
         "hackenbush(0-a[-35,60]-b[35,60]-0:G, a-c[0,110]-b:G, c-d[0,165]-e[-35,205]-f[35,205]-d:G, b-g[90,90]:G)",
         phrase("Catalogue", "By the fusion principle, each cycle can be fused into one vertex with loops."),
         "fusion,fusion principle,rooted graphs,无向图删边游戏,融合原理,缩点"},
        {phrase("Catalogue", "An impartial version"), "impartial(nogo(1x9))",
         phrase("Catalogue", "Write impartial( ) round any game to give both players all of its moves."),
         "impartial,公平化,不偏化"}};
}

std::vector<ReadyMade> readyMadePartizan() {
    return {{phrase("Catalogue", "Blue-red stalks and trees"),
             "hackenbush(L(L(R))) + hackenbush(R(L(L))) + hackenbush(L(R,R(L))) + hackenbush(R(L,R))",
             phrase("Catalogue", "Each stalk or tree is worth a number: so many spare moves for Alice."),
             "blue-red Hackenbush,red-blue Hackenbush,stalks,numbers,surreal numbers,红蓝删边游戏,超现实数,"
             "青赤ハッケンブッシュ,超現実数"},
            {phrase("Catalogue", "Half a move"), "hackenbush(L(R)) + hackenbush(L(R)) + hackenbush(R)",
             phrase("Catalogue", "Whoever starts loses, so two of these stalks are worth one move: 1/2 + 1/2 = 1."),
             "1/2,1/2+1/2=1,fractions,半步,分数,半手"},
            {phrase("Catalogue", "The simplicity rule"), "hackenbush(L(R(R(L))))",
             phrase("Catalogue", "Why finds each player's best option, and the simplest number between the two."),
             "simplicity rule,simplest number,simplicity theorem,简单性定理,最简数,最簡数定理"},
            {phrase("Catalogue", "A Hackenbush girl"),
             "hackenbush(0-a[-20,50]:L, 0-b[20,50]:R, a-b:L, a-c[0,125]:R, b-c:L, c-d[0,155]:R, d-e[-25,195]:L, "
             "e-f[25,195]:R, f-d:L, c-g[-60,105]:R, c-h[55,150]:L, f-i[60,185]:R)",
             phrase("Catalogue", "A blue-red picture with cycles. It is still worth a number."),
             "Hackenbush pictures,blue-red pictures,女孩,女の子"},
            {phrase("Catalogue", "A Hackenbush house"),
             "hackenbush(0-a[-75,90]:L, 0-b[75,90]:R, a-b:L, a-c[0,150]:R, c-b:L, c-d[0,195]:R, 0-e[-20,55]:R, "
             "e-f[20,55]:L, 0-f:R)",
             phrase("Catalogue", "A blue-red picture with cycles. It is still worth a number."),
             "Hackenbush pictures,blue-red pictures,房子,家"},
            {phrase("Catalogue", "Col on a map"),
             "col(WA[-140,14]-NT[-21,98]-QLD[105,91]-NSW[140,-14]-VIC[84,-98]-SA[0,-7]-WA, NT-SA-QLD, SA-NSW)",
             phrase("Catalogue", "The regions of mainland Australia. A line joins two that share a border."),
             "map colouring,map coloring,Australia,地图染色,地図の塗り分け"}};
}

CatalogueEntry entryOf(const SharedRuleset& ruleset) {
    const Description& game = ruleset->description();
    const auto names = otherNamesOfGames().find(game.name);
    return {.group = nameOf(game.genre),
            .title = game.parameters ? game.parameters->family : game.title,
            .position = withComponent({}, {ruleset, game.example}),
            .game = ruleset,
            .otherNames = game.genre != Genre::Own && names != otherNamesOfGames().end() ? names->second : ""};
}

}  // namespace

std::vector<Message> CatalogueEntry::paragraphs() const {
    std::vector<Message> all = position[0].ruleset->description().rulesUnder(position.convention());
    if (!note.empty()) {
        all.insert(all.begin(), note);
    }
    return all;
}

std::vector<CatalogueEntry> catalogue(const Scripts& scripts) {
    const auto genreOf = [](const SharedRuleset& game) { return game->description().genre; };
    Scripts games = scripts;
    std::erase_if(games, [&](const SharedRuleset& game) { return genreOf(game) != Genre::Own; });  // it is built in
    games.insert(games.end(), allRulesets().begin(), allRulesets().end());
    std::ranges::stable_sort(games, {}, genreOf);
    std::vector<CatalogueEntry> entries;
    std::ranges::transform(games, std::back_inserter(entries), entryOf);
    for (const std::vector<ReadyMade>& list : {readyMadeImpartial(), readyMadePartizan()}) {
        for (const auto& [title, position, note, otherNames] : list) {
            entries.push_back({phrase("Catalogue", "Ready-made positions"), title, parsePosition(position), nullptr,
                               note, otherNames});
        }
    }
    return entries;
}

}  // namespace nimscope
