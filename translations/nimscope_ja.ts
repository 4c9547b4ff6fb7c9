<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Amazons</name>
    <message>
        <source>Amazons</source>
        <translation>アマゾン</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue amazons, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左）は青い丸のアマゾン（x）、Bob（右）は赤い四角のアマゾン（o）を持ちます。</translation>
    </message>
    <message>
        <source>On your turn, move one of yours as a chess queen moves, over empty squares. From there she shoots an arrow in the same way, and the square where it lands is burnt for good.</source>
        <translation>手番では、自分のアマゾン 1 つを、チェスのクイーンと同じように空きマスの上で動かします。そこから同じ動きで矢を放ち、矢が落ちたマスは焼けて二度と使えません。</translation>
    </message>
    <message>
        <source>%1 goes to %2 and shoots at %3</source>
        <translation>%1 から %2 へ動き、%3 を射る</translation>
    </message>
    <message>
        <source>%1 must first pick a round blue amazon with an empty square next to her.</source>
        <translation>%1 はまず、隣に空きマスがある青い丸のアマゾンを選ばなければなりません。</translation>
    </message>
    <message>
        <source>%1 must first pick a square red amazon with an empty square next to her.</source>
        <translation>%1 はまず、隣に空きマスがある赤い四角のアマゾンを選ばなければなりません。</translation>
    </message>
    <message>
        <source>Amazons in opposite corners of a %1 × n board</source>
        <translation>%1 × n の盤の対角に置いたアマゾン</translation>
    </message>
    <message>
        <source>Move one of your amazons like a chess queen, then shoot an arrow the same way to block a square; Alice has the round ones.</source>
        <translation>自分のアマゾンをチェスのクイーンのように動かし、同じ動きで矢を放ってマスをふさぎます。Alice は丸い駒です。</translation>
    </message>
</context>
<context>
    <name>ArcKayles</name>
    <message>
        <source>Arc Kayles</source>
        <translation>辺ケイルズ</translation>
    </message>
    <message>
        <source>On your turn, pick an edge, and remove the vertices at both its ends. Every other edge at those two vertices goes with them.</source>
        <translation>手番では、辺を 1 本選び、その両端の頂点を取り除きます。その 2 頂点につながるほかの辺もすべてなくなります。</translation>
    </message>
    <message>
        <source>Remove an edge and both its ends.</source>
        <translation>辺を 1 本、その両端と一緒に取り除きます。</translation>
    </message>
    <message>
        <source>Remove %1 and both its ends</source>
        <translation>%1 とその両端を取り除く</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>move here</source>
        <translation>ここに着手</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>銀貨</translation>
    </message>
    <message>
        <source>first</source>
        <translation>1 つ目</translation>
    </message>
    <message>
        <source>second</source>
        <translation>2 つ目</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>blue amazon</source>
        <translation>青いアマゾン</translation>
    </message>
    <message>
        <source>red amazon</source>
        <translation>赤いアマゾン</translation>
    </message>
    <message>
        <source>burnt</source>
        <translation>焼けたマス</translation>
    </message>
    <message>
        <source>blue stone</source>
        <translation>青い石</translation>
    </message>
    <message>
        <source>red stone</source>
        <translation>赤い石</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>使用済み</translation>
    </message>
    <message>
        <source>toad</source>
        <translation>ガマ</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>裏返す</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>%1, room for another letter</source>
        <translation>%1、文字を追加できる場所</translation>
    </message>
    <message>
        <source>%1, the letter %2</source>
        <translation>%1、文字 %2</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>%1 点を得る</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>%1 が %2 点リード</translation>
    </message>
    <message>
        <source>nobody leads</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>blue domino</source>
        <translation>青いドミノ</translation>
    </message>
    <message>
        <source>red domino</source>
        <translation>赤いドミノ</translation>
    </message>
    <message>
        <source>green domino</source>
        <translation>緑のドミノ</translation>
    </message>
    <message>
        <source>take up to %1</source>
        <translation>%1 個まで取れる</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>手なし</translation>
    </message>
    <message>
        <source>the first %1 of %2 stairs</source>
        <translation>%2 段のうち最初の %1 段</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>石</translation>
    </message>
    <message>
        <source>limit now</source>
        <translation>今の上限</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>裏</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>SG %1</source>
        <translation>SG 値 %1</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>as Nim: %1</source>
        <translation>ニムでは: %1</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Take-away from 21</source>
        <translation>21 の石取り</translation>
    </message>
    <message>
        <source>The first game of most courses. Why works backwards to its P- and N-positions.</source>
        <translation>多くの講義の最初のゲームです。「理由」は後ろから考えて P 局面と N 局面を求めます。</translation>
    </message>
    <message>
        <source>Misère take-away</source>
        <translation>逆形の石取り</translation>
    </message>
    <message>
        <source>The same heap of 21, but whoever takes the last counter loses.</source>
        <translation>同じ 21 個の山ですが、最後の石を取った人の負けです。</translation>
    </message>
    <message>
        <source>Misère Nim</source>
        <translation>逆形ニム</translation>
    </message>
    <message>
        <source>Whoever takes the last counter loses. Play as in Nim until only one heap has more than one.</source>
        <translation>最後の石を取った人の負けです。2 個以上の山が 1 つだけになるまでは、ニムと同じように打ちます。</translation>
    </message>
    <message>
        <source>A graph game without cycles</source>
        <translation>閉路のないグラフ</translation>
    </message>
    <message>
        <source>Each vertex&apos;s SG value is the mex of those that its arrows lead to.</source>
        <translation>各頂点の SG 値は、矢印の先の値の mex です。</translation>
    </message>
    <message>
        <source>A graph game with cycles</source>
        <translation>閉路のあるグラフ</translation>
    </message>
    <message>
        <source>A player who cannot win may keep the token going round, and draw.</source>
        <translation>勝てない側は、駒を回し続けて引き分けにできることがあります。</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess</source>
        <translation>Dawson チェス</translation>
    </message>
    <message>
        <source>Two rows of pawns face each other, and captures are forced. A heap stands for a run of files in which no pawn has moved.</source>
        <translation>2 列のポーンが向かい合い、取れるときは必ず取ります。山は、どのポーンも動いていない筋の連なりを表します。</translation>
    </message>
    <message>
        <source>Green Hackenbush trees</source>
        <translation>緑の木</translation>
    </message>
    <message>
        <source>By the colon principle, each tree is worth as much as one stalk, which is a Nim heap.</source>
        <translation>コロン原理により、どの木も 1 本の茎、つまりニムの山と同じ値です。</translation>
    </message>
    <message>
        <source>Green Hackenbush with cycles</source>
        <translation>閉路のある緑の図形</translation>
    </message>
    <message>
        <source>By the fusion principle, each cycle can be fused into one vertex with loops.</source>
        <translation>融合原理により、どの閉路もループつきの 1 つの頂点にまとめられます。</translation>
    </message>
    <message>
        <source>An impartial version</source>
        <translation>不偏版のゲーム</translation>
    </message>
    <message>
        <source>Write impartial( ) round any game to give both players all of its moves.</source>
        <translation>ゲームを impartial( ) で囲むと、両者がそのすべての手を打てます。</translation>
    </message>
    <message>
        <source>Blue-red stalks and trees</source>
        <translation>青赤の茎と木</translation>
    </message>
    <message>
        <source>Each stalk or tree is worth a number: so many spare moves for Alice.</source>
        <translation>どの茎や木の値も数です。Alice にそれだけの手の余裕があるという意味です。</translation>
    </message>
    <message>
        <source>Half a move</source>
        <translation>半分の手</translation>
    </message>
    <message>
        <source>Whoever starts loses, so two of these stalks are worth one move: 1/2 + 1/2 = 1.</source>
        <translation>先手が負けるので、この茎 2 本は 1 手分です: 1/2 + 1/2 = 1。</translation>
    </message>
    <message>
        <source>The simplicity rule</source>
        <translation>最簡数の規則</translation>
    </message>
    <message>
        <source>Why finds each player&apos;s best option, and the simplest number between the two.</source>
        <translation>「理由」は両者の最善の選択肢と、その間の最簡数を求めます。</translation>
    </message>
    <message>
        <source>A Hackenbush girl</source>
        <translation>女の子の図形</translation>
    </message>
    <message>
        <source>A blue-red picture with cycles. It is still worth a number.</source>
        <translation>閉路のある青赤の絵です。それでも値は数になります。</translation>
    </message>
    <message>
        <source>A Hackenbush house</source>
        <translation>家の図形</translation>
    </message>
    <message>
        <source>Col on a map</source>
        <translation>地図のコル</translation>
    </message>
    <message>
        <source>The regions of mainland Australia. A line joins two that share a border.</source>
        <translation>オーストラリア本土の各地域です。境を接する 2 つを線で結んでいます。</translation>
    </message>
    <message>
        <source>Ready-made positions</source>
        <translation>用意された局面</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>the formula has not returned</source>
        <translation>式の計算が終わりません</translation>
    </message>
    <message>
        <source>the condition must be true or false, as n % 2 == 0 is</source>
        <translation>条件は n % 2 == 0 のように真か偽になる必要があります</translation>
    </message>
    <message>
        <source>the formula must give a whole number; // divides without a remainder</source>
        <translation>式は整数になる必要があります。切り捨ての除算は // です</translation>
    </message>
    <message>
        <source>not every n is checked</source>
        <translation>すべての n の検証は終わっていません</translation>
    </message>
    <message>
        <source>It holds for every n from %1 to %2.</source>
        <translation>%1 から %2 までのすべての n で成り立ちます。</translation>
    </message>
    <message>
        <source>something other than 0</source>
        <translation>0 以外の値</translation>
    </message>
    <message>
        <source>That state has no options.</source>
        <translation>この状態に選択肢はありません。</translation>
    </message>
    <message>
        <source>The options of that state, with their values:</source>
        <translation>この状態の選択肢とその値：</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1（値 %2）</translation>
    </message>
    <message>
        <source>the file has the values for n from %1 to %2, which is not all of the range</source>
        <translation>ファイルには n が %1 から %2 までの値しかなく、範囲全体を覆っていません</translation>
    </message>
    <message>
        <source>there are no values in it</source>
        <translation>値が 1 つもありません</translation>
    </message>
    <message>
        <source>the next n, %1</source>
        <translation>次の n である %1</translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation>引き分けになる</translation>
    </message>
    <message>
        <source>the first player wins</source>
        <translation>先手が勝つ</translation>
    </message>
    <message>
        <source>the first player loses</source>
        <translation>先手が負ける</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: %2.</source>
        <translation>最小の反例は %1 です：%2。</translation>
    </message>
    <message>
        <source>the first player does not win</source>
        <translation>先手は勝たない</translation>
    </message>
    <message>
        <source>the first player does not lose</source>
        <translation>先手は負けない</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: %2, but the guess says that %3.</source>
        <translation>最小の反例は %1 です。実際は「%2」ですが、予想では「%3」となります。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: the first player ends %2 ahead, but the guess gives %3.</source>
        <translation>最小の反例は %1 です。先手の最終的なリードは %2 ですが、予想では %3 になります。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: the value is %2, but the guess gives %3.</source>
        <translation>最小の反例は %1 です。値は %2 ですが、予想では %3 になります。</translation>
    </message>
    <message>
        <source>this game has a winner but no value, so check who wins</source>
        <translation>このゲームには勝者はいますが値がないので、どちらが勝つかを検証してください</translation>
    </message>
    <message>
        <source>in Lua ^ is a power, and xor is written ~</source>
        <translation>Lua では ^ は累乗で、xor は ~ と書きます</translation>
    </message>
    <message>
        <source>the ranges were %1; narrow them if 0 is no input of your problem</source>
        <translation>範囲は %1 でした。問題の入力に 0 がないなら、範囲を狭めてください</translation>
    </message>
    <message>
        <source>%1, which wins</source>
        <translation>%1（勝ち）</translation>
    </message>
    <message>
        <source>%1, which loses</source>
        <translation>%1（負け）</translation>
    </message>
    <message>
        <source>%1, which draws</source>
        <translation>%1（引き分け）</translation>
    </message>
    <message>
        <source>It holds for every position checked, %1 in all, of %2.</source>
        <translation>%2 のうち、調べた %1 個の局面すべてで成り立ちます。</translation>
    </message>
    <message>
        <source>The options of that state:</source>
        <translation>この状態の選択肢：</translation>
    </message>
    <message>
        <source>a file of values is for a game whose state is one count, with fixed parameters</source>
        <translation>値のファイルが使えるのは、状態が 1 つの数で、パラメータを固定したゲームです</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>%1 のとき：%2</translation>
    </message>
    <message>
        <source>this is true or false, so check it as the condition under which the player to move loses</source>
        <translation>これは真偽値なので、手番の側が負ける条件として検証してください</translation>
    </message>
</context>
<context>
    <name>Chomp</name>
    <message>
        <source>a bar&apos;s rows can have at most %1 different lengths</source>
        <translation>板の行の長さは最大 %1 種類です</translation>
    </message>
    <message>
        <source>a bar needs its poisoned square, so it has at least one row and one column</source>
        <translation>板には毒のマスが必要なので、少なくとも 1 行 1 列あります</translation>
    </message>
    <message>
        <source>a side of a bar can have at most %1 squares</source>
        <translation>板の一辺は最大 %1 マスです</translation>
    </message>
    <message>
        <source>a row cannot be longer than the one before it, which has %1</source>
        <translation>行は、前の行（%1 マス）より長くできません</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>チョンプ</translation>
    </message>
    <message>
        <source>On your turn, pick a square of the chocolate bar. Eat it, and every square that lies below it, to its right, or both.</source>
        <translation>手番では板チョコのマスを 1 つ選び、そのマスと、その下・右・右下にあるマスをすべて食べます。</translation>
    </message>
    <message>
        <source>The top left square is poisoned, and is never taken. A player who is left with only that square cannot move.</source>
        <translation>左上のマスには毒があり、取れません。そのマスだけを残された人は打つ手がありません。</translation>
    </message>
    <message>
        <source>Eat a square, with all below it and to its right, but never the poisoned one.</source>
        <translation>マスを 1 つ、その下と右のすべてと一緒に食べます。毒のマスは食べられません。</translation>
    </message>
    <message>
        <source>Bite at %1</source>
        <translation>%1 をかじる</translation>
    </message>
    <message>
        <source>The poisoned square is never taken.</source>
        <translation>毒のマスは取れません。</translation>
    </message>
    <message>
        <source>That square has been eaten.</source>
        <translation>そのマスはもう食べられています。</translation>
    </message>
    <message>
        <source>Chomp %1 × n</source>
        <translation>チョンプ %1 × n</translation>
    </message>
    <message>
        <source>×: the poisoned square</source>
        <translation>×: 毒のマス</translation>
    </message>
    <message>
        <source>1: the first bite; 2: a reply, as an example</source>
        <translation>1: 最初の一口、2: 応手の例</translation>
    </message>
    <message>
        <source>Try the smallest bite</source>
        <translation>最小の一口を試す</translation>
    </message>
    <message>
        <source>Suppose that %1 takes just the far corner. Either that wins, or the other player has a winning reply.</source>
        <translation>%1 が遠い隅だけを取るとします。それで勝てるか、相手に必勝の応手があるかのどちらかです。</translation>
    </message>
    <message>
        <source>×: the poisoned square; 1: the first bite</source>
        <translation>×: 毒のマス、1: 最初の一口</translation>
    </message>
    <message>
        <source>Suppose that a reply wins</source>
        <translation>応手で勝てるとすると</translation>
    </message>
    <message>
        <source>Whichever square the reply is at, the far corner lies below it or to its right. So that bite would have taken the corner too.</source>
        <translation>応手がどのマスでも、遠い隅はその下か右にあります。だからその一口は、隅も一緒に取ったはずです。</translation>
    </message>
    <message>
        <source>Steal the strategy</source>
        <translation>戦略を盗む</translation>
    </message>
    <message>
        <source>Then %1 can make that bite first, and leave the very same bar. Either way, %1 has a winning move, and wins.</source>
        <translation>それなら %1 は最初にその一口を打ち、まったく同じ板を残せます。どちらにしても %1 には必勝手があり、勝ちます。</translation>
    </message>
    <message>
        <source>1: the same bite, made first</source>
        <translation>1: 同じ一口を最初に打つ</translation>
    </message>
    <message>
        <source>Why this finds no move</source>
        <translation>手が見つからない理由</translation>
    </message>
    <message>
        <source>The proof never says which of its two cases holds, nor what the reply is. It shows only that a winning move exists.</source>
        <translation>この証明は、2 つの場合のどちらが成り立つかも、応手が何かも教えません。必勝手が存在することだけを示します。</translation>
    </message>
    <message>
        <source>For a square bar, and for one that is two squares across, another argument names the move.</source>
        <translation>正方形の板と幅 2 マスの板では、別の議論で手がわかります。</translation>
    </message>
    <message>
        <source>No rule for that move is known. It takes a search through the smaller bars, which is out of reach if the bar is large.</source>
        <translation>その手を与える規則は知られていません。小さい板をすべて探索する必要があり、板が大きいと手が届きません。</translation>
    </message>
    <message>
        <source>An L with equal arms loses for the player to move: the other copies each bite in the other arm, and so always has a move.</source>
        <translation>腕の長さが等しい L 字は手番側の負けです。相手は一口ごとにもう一方の腕でまねをするので、必ず手があります。</translation>
    </message>
    <message>
        <source>Two rows lose for the player to move just when the first is one square longer. Every bite spoils that shape, and the reply can restore it.</source>
        <translation>2 行の板は、1 行目がちょうど 1 マス長いときに限り手番側の負けです。どの一口もその形を崩し、応手で元に戻せます。</translation>
    </message>
    <message>
        <source>Two columns lose for the player to move just when the first is one square longer. Every bite spoils that shape, and the reply can restore it.</source>
        <translation>2 列の板は、1 列目がちょうど 1 マス長いときに限り手番側の負けです。どの一口もその形を崩し、応手で元に戻せます。</translation>
    </message>
    <message>
        <source>Equal arms</source>
        <translation>等しい腕</translation>
    </message>
    <message>
        <source>One square longer</source>
        <translation>1 マス長い</translation>
    </message>
    <message>
        <source>One bite gives this bar that shape. %1 is to move, and wins.</source>
        <translation>一口でこの板をその形にできます。手番の %1 の勝ちです。</translation>
    </message>
    <message>
        <source>This bar has that shape. %1 is to move, and loses.</source>
        <translation>この板はその形です。手番の %1 の負けです。</translation>
    </message>
    <message>
        <source>the bar that is left</source>
        <translation>残る板</translation>
    </message>
    <message>
        <source>That leaves only the poisoned square.</source>
        <translation>毒のマスだけが残ります。</translation>
    </message>
    <message>
        <source>No short argument covers the bar that is left. A search through all the smaller bars decides it.</source>
        <translation>残る板には短い議論がありません。小さい板をすべて探索して決めます。</translation>
    </message>
    <message>
        <source>That leaves a rectangle, which the player to move wins.</source>
        <translation>長方形が残り、それは手番側の勝ちです。</translation>
    </message>
    <message>
        <source>The other player can now make that shape.</source>
        <translation>これで相手がその形を作れます。</translation>
    </message>
    <message>
        <source>This bite leaves that shape.</source>
        <translation>この一口でその形が残ります。</translation>
    </message>
    <message>
        <source>too many smaller bars can follow this one to search them all; the limit is about 14x14, 3x400 or 2x2000</source>
        <translation>この板から続く小さい板が多すぎて、すべては探索できません。上限はおよそ 14x14、3x400、2x2000 です</translation>
    </message>
</context>
<context>
    <name>Clobber</name>
    <message>
        <source>Clobber</source>
        <translation>クロバー</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue stones, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左）は青い丸石（x）、Bob（右）は赤い四角の石（o）を持ちます。</translation>
    </message>
    <message>
        <source>On your turn, move one of your stones onto an opposing stone beside, above or below it. That stone is removed.</source>
        <translation>手番では、自分の石を上下左右に隣接する相手の石の上に動かし、その石を取り除きます。</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 で %2 を取る</translation>
    </message>
    <message>
        <source>%1 must move a round blue stone onto a square red one next to it.</source>
        <translation>%1 は青い丸石を、隣の赤い四角の石の上に動かさなければなりません。</translation>
    </message>
    <message>
        <source>%1 must move a square red stone onto a round blue one next to it.</source>
        <translation>%1 は赤い四角の石を、隣の青い丸石の上に動かさなければなりません。</translation>
    </message>
    <message>
        <source>Clobber on a chequered %1 × n board</source>
        <translation>%1 × n の市松模様のクロバー</translation>
    </message>
    <message>
        <source>Move one of your stones onto an opposing stone next to it, which is removed; Alice has the round ones.</source>
        <translation>自分の石を隣の相手の石の上に動かし、その石を取り除きます。Alice は丸い石です。</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>Gold and silver coins</source>
        <translation>金貨と銀貨</translation>
    </message>
    <message>
        <source>Each bag holds gold and silver coins. On your turn, take coins of one metal from one bag.</source>
        <translation>各袋に金貨と銀貨が入っています。手番では、1 つの袋から金貨か銀貨の一方を取ります。</translation>
    </message>
    <message>
        <source>Alice (Left) may lower the gold to any smaller even count. While the gold is odd, she may take one or more silver coins instead.</source>
        <translation>Alice（左）は金貨を今より少ない任意の偶数枚に減らせます。金貨が奇数枚のときは、代わりに銀貨を 1 枚以上取ることもできます。</translation>
    </message>
    <message>
        <source>Bob (Right) may lower the gold to any smaller odd count. While the gold is even, he may take one or more silver coins instead.</source>
        <translation>Bob（右）は金貨を今より少ない任意の奇数枚に減らせます。金貨が偶数枚のときは、代わりに銀貨を 1 枚以上取ることもできます。</translation>
    </message>
    <message>
        <source>Bag %1: take %2 gold</source>
        <translation>袋 %1：金貨を %2 枚取る</translation>
    </message>
    <message>
        <source>Bag %1: take %2 silver</source>
        <translation>袋 %1：銀貨を %2 枚取る</translation>
    </message>
    <message>
        <source>A move changes one bag, so each bag is a game of its own. Its value depends only on d = gold − 2·silver.</source>
        <translation>1 手で変わる袋は 1 つだけなので、各袋は独立したゲームです。その値は d = 金貨 − 2·銀貨 だけで決まります。</translation>
    </message>
    <message>
        <source>Bag %1 has d = %2 − 2·%3 = %4.</source>
        <translation>袋 %1 では d = %2 − 2·%3 = %4 です。</translation>
    </message>
    <message>
        <source>%1 must leave an even number of gold coins here, and that would leave %2.</source>
        <translation>ここでは %1 は金貨を偶数枚残す必要がありますが、その手では %2 枚になります。</translation>
    </message>
    <message>
        <source>%1 must leave an odd number of gold coins here, and that would leave %2.</source>
        <translation>ここでは %1 は金貨を奇数枚残す必要がありますが、その手では %2 枚になります。</translation>
    </message>
    <message>
        <source>%1 may take silver here only while the gold is odd, and it is %2.</source>
        <translation>ここで %1 が銀貨を取れるのは金貨が奇数枚のときだけですが、今は %2 枚です。</translation>
    </message>
    <message>
        <source>%1 may take silver here only while the gold is even, and it is %2.</source>
        <translation>ここで %1 が銀貨を取れるのは金貨が偶数枚のときだけですが、今は %2 枚です。</translation>
    </message>
    <message>
        <source>Alice lowers a bag&apos;s gold to an even count, or takes silver if the gold is odd; for Bob, swap odd and even.</source>
        <translation>Alice は袋の金貨を偶数枚に減らすか、金貨が奇数枚なら銀貨を取ります。Bob は偶数と奇数が逆です。</translation>
    </message>
</context>
<context>
    <name>Col</name>
    <message>
        <source>Col</source>
        <translation>コル</translation>
    </message>
    <message>
        <source>On your turn, colour one vertex. Alice (Left) uses blue, and Bob (Right) uses red.</source>
        <translation>手番では、頂点を 1 つ塗ります。Alice（左）は青を、Bob（右）は赤を使います。</translation>
    </message>
    <message>
        <source>You may not colour a vertex that an edge joins to one of your own colour. So each move reserves its neighbours for your opponent.</source>
        <translation>自分の色の頂点と辺で結ばれた頂点は塗れません。そのため、塗った頂点の隣は相手専用になります。</translation>
    </message>
    <message>
        <source>The board shows only the vertices that can still be coloured. One that is marked blue (L) is reserved for Alice, and one that is marked red (R) for Bob.</source>
        <translation>盤には、まだ塗れる頂点だけが表示されます。青い印（L）の頂点は Alice 専用、赤い印（R）の頂点は Bob 専用です。</translation>
    </message>
    <message>
        <source>Colour a vertex, which reserves its neighbours for your opponent.</source>
        <translation>頂点を 1 つ塗ります。その隣は相手専用になります。</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>銀貨</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>山</translation>
    </message>
    <message>
        <source>count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>values from</source>
        <translation>値の下限</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>稀</translation>
    </message>
    <message>
        <source>first</source>
        <translation>1 つ目</translation>
    </message>
    <message>
        <source>second</source>
        <translation>2 つ目</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>left stop</source>
        <translation>左の停止値</translation>
    </message>
    <message>
        <source>right stop</source>
        <translation>右の停止値</translation>
    </message>
    <message>
        <source>misere value</source>
        <translation>逆形の値</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得点差</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>帰結類</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>A and B are confused: whoever starts wins A − B.</source>
        <translation>A と B は比較不能です。A − B は先手の勝ちです。</translation>
    </message>
    <message>
        <source>A equals B: whoever starts loses A − B.</source>
        <translation>A は B に等しく、A − B は先手の負けです。</translation>
    </message>
    <message>
        <source>A is greater than B: Alice wins A − B, whoever starts.</source>
        <translation>A は B より大きく、A − B は先後によらず Alice の勝ちです。</translation>
    </message>
    <message>
        <source>A is less than B: Bob wins A − B, whoever starts.</source>
        <translation>A は B より小さく、A − B は先後によらず Bob の勝ちです。</translation>
    </message>
    <message>
        <source>In B the players have swapped roles. For the proof, play this twice against the engine, once with each player starting.</source>
        <translation>B では両者の役割が入れ替わっています。確かめるには、先手を替えてエンジンと 2 回対局してください。</translation>
    </message>
</context>
<context>
    <name>Cooling</name>
    <message>
        <source>Cancelled. Move the slider to try again.</source>
        <translation>中止しました。スライダーを動かすとやり直します。</translation>
    </message>
    <message>
        <source>Cooled by %1, it is %2</source>
        <translation>%1 だけ冷却すると %2</translation>
    </message>
    <message>
        <source>It cannot be cooled: %1.</source>
        <translation>冷却できません：%1。</translation>
    </message>
</context>
<context>
    <name>Corners</name>
    <message>
        <source>Turning Corners</source>
        <translation>四隅返し</translation>
    </message>
    <message>
        <source>On your turn, turn over the four coins at the corners of a rectangle. The lower right one must go from heads (H) to tails (T). The others may go either way.</source>
        <translation>手番では、長方形の四隅のコインを裏返します。右下のコインは表 (H) から裏 (T) にしなければなりません。ほかはどちらでもかまいません。</translation>
    </message>
    <message>
        <source>Rows and columns count from 0, and (2, 3) is the coin in row 2 and column 3.</source>
        <translation>行と列は 0 から数え、(2, 3) は行 2・列 3 のコインです。</translation>
    </message>
    <message>
        <source>Turn the four corners of a rectangle, of which the lower right goes from heads to tails.</source>
        <translation>長方形の四隅を裏返します。右下は表から裏にします。</translation>
    </message>
    <message>
        <source>Turn the corners from %1 to %2</source>
        <translation>%1 から %2 の四隅を返す</translation>
    </message>
    <message>
        <source>The lower right corner must show heads.</source>
        <translation>右下の隅は表でなければなりません。</translation>
    </message>
    <message>
        <source>A rectangle needs another corner above this head and to its left.</source>
        <translation>長方形には、この表の左上にもう 1 つの隅が必要です。</translation>
    </message>
    <message>
        <source>One head in row %1 and column n</source>
        <translation>行 %1・列 n に表が 1 枚</translation>
    </message>
    <message>
        <source>The Tartan theorem</source>
        <translation>タータン定理</translation>
    </message>
    <message>
        <source>So a head is worth the nim product of those two values: row ⊗ column.</source>
        <translation>だから表の値は、その 2 つの値のニム積、つまり 行 ⊗ 列 です。</translation>
    </message>
    <message>
        <source>boxed: a head</source>
        <translation>枠: 表</translation>
    </message>
    <message>
        <source>The nim product</source>
        <translation>ニム積</translation>
    </message>
    <message>
        <source>Different numbers among 2, 4, 16, 256, … multiply as usual, and each times itself is 3/2 of itself. For any others, multiply out, and add by the nim-sum.</source>
        <translation>2, 4, 16, 256, … のうち異なる数どうしは普通に掛け、同じ数どうしの積はその 3/2 倍です。ほかの数は展開して、ニム和で足します。</translation>
    </message>
    <message>
        <source>For %1 ⊗ %2, split both into powers of 2. These products have the nim-sum %3.</source>
        <translation>%1 ⊗ %2 では、両方を 2 の累乗に分けます。これらの積のニム和は %3 です。</translation>
    </message>
    <message>
        <source>Add up the heads</source>
        <translation>表を足し合わせる</translation>
    </message>
    <message>
        <source>The board&apos;s SG value is the nim-sum of its heads: %1. Those in row 0 or column 0 are worth 0.</source>
        <translation>盤の SG 値は表のニム和で、%1 です。行 0 や列 0 の表の値は 0 です。</translation>
    </message>
    <message>
        <source>In Twins, you turn two coins of a line, the later one from heads to tails. A head at place n is a Nim heap, and is worth n.</source>
        <translation>ツインズでは一列のコインを 2 枚返し、後ろの 1 枚は表から裏にします。位置 n の表はニムの山で、値は n です。</translation>
    </message>
    <message>
        <source>A move here is a move of Twins among the rows, and another among the columns. It turns the coins where those lines cross, like the threads of a tartan.</source>
        <translation>ここでの 1 手は、行についてのツインズの 1 手と、列についての 1 手の組です。タータンの糸のように、それらの線が交わるコインを返します。</translation>
    </message>
    <message>
        <source>The four corners have the nim-sum %1, so the board goes from %2 to %3.</source>
        <translation>四隅のニム和は %1 なので、盤は %2 から %3 になります。</translation>
    </message>
    <message>
        <source>Down and across</source>
        <translation>縦と横</translation>
    </message>
</context>
<context>
    <name>Cram</name>
    <message>
        <source>Cram</source>
        <translation>クラム</translation>
    </message>
    <message>
        <source>On your turn, cover two empty squares that are side by side with a domino. You may place it upright or flat.</source>
        <translation>手番では、隣り合う 2 つの空きマスをドミノで覆います。縦に置いても横に置いてもかまいません。</translation>
    </message>
    <message>
        <source>Cover %1 and %2</source>
        <translation>%1 と %2 を覆う</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here that share a side.</source>
        <translation>ここでは %1 には辺で接する 2 つの空きマスが必要です。</translation>
    </message>
    <message>
        <source>Cram %1 × n</source>
        <translation>クラム %1 × n</translation>
    </message>
    <message>
        <source>Cover two empty squares with a domino, upright or flat.</source>
        <translation>ドミノを縦か横に置いて、2 つの空きマスを覆います。</translation>
    </message>
</context>
<context>
    <name>Cutcake</name>
    <message>
        <source>Cutcake</source>
        <translation>カットケーキ</translation>
    </message>
    <message>
        <source>On your turn, cut one cake in two along a line. Alice (Left) cuts between columns, and Bob (Right) between rows. Both pieces stay in play.</source>
        <translation>手番では、ケーキ 1 つを線に沿って 2 つに切ります。Alice（左）は列の間、Bob（右）は行の間を切ります。どちらの切れ端も残ります。</translation>
    </message>
    <message>
        <source>Cake %1: cut into %2 and %3 columns</source>
        <translation>ケーキ %1：%2 列と %3 列に切る</translation>
    </message>
    <message>
        <source>Cake %1: cut into %2 and %3 rows</source>
        <translation>ケーキ %1：%2 行と %3 行に切る</translation>
    </message>
    <message>
        <source>Each cake is a game of its own, and is worth a whole number. Halve both its sides, rounding down, until one is 1. The columns less the rows are then its value.</source>
        <translation>各ケーキは独立したゲームで、値は整数です。一方が 1 になるまで両辺を半分（切り捨て）にすると、列数から行数を引いたものが値です。</translation>
    </message>
    <message>
        <source>Take cake %1, of %2 by %3, as the example.</source>
        <translation>%2 × %3 のケーキ %1 を例にします。</translation>
    </message>
    <message>
        <source>%1 must cut between two columns of a cake here.</source>
        <translation>ここでは %1 はケーキの列と列の間を切らなければなりません。</translation>
    </message>
    <message>
        <source>%1 must cut between two rows of a cake here.</source>
        <translation>ここでは %1 はケーキの行と行の間を切らなければなりません。</translation>
    </message>
    <message>
        <source>Cutcake %1 × n</source>
        <translation>カットケーキ %1 × n</translation>
    </message>
    <message>
        <source>Cut one cake in two: Alice between columns, and Bob between rows.</source>
        <translation>ケーキ 1 つを 2 つに切ります。Alice は列の間、Bob は行の間を切ります。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>a document holds at most %1 chapters</source>
        <translation>1 つの文書に入る章は %1 個までです</translation>
    </message>
    <message>
        <source>this move is not legal</source>
        <translation>この手は合法手ではありません</translation>
    </message>
    <message>
        <source>this move is listed twice</source>
        <translation>この手は重複しています</translation>
    </message>
    <message>
        <source>this is not a Nimscope document</source>
        <translation>Nimscope の文書ではありません</translation>
    </message>
    <message>
        <source>it was saved by a newer Nimscope, in format version %1; this one reads up to version %2</source>
        <translation>新しい Nimscope により形式バージョン %1 で保存されています。この Nimscope が読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>a document needs at least one chapter</source>
        <translation>文書には章が 1 つ以上必要です</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>位置 %1：%2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of the format</source>
        <translation>「%1」はこの形式にない項目です</translation>
    </message>
    <message>
        <source>a list of %1 items</source>
        <translation>%1 項目のリスト</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>次のいずれか（%1）</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>ファイルが途中で終わっています。末尾が欠けている可能性があります</translation>
    </message>
    <message>
        <source>this is not valid JSON, near &quot;%1&quot;</source>
        <translation>「%1」の付近が正しい JSON ではありません</translation>
    </message>
    <message>
        <source>the file holds a number that is too large for JSON</source>
        <translation>JSON には大きすぎる数がファイルに含まれています</translation>
    </message>
    <message>
        <source>four or five numbers only</source>
        <translation>4 つか 5 つの数のみ</translation>
    </message>
</context>
<context>
    <name>Domineering</name>
    <message>
        <source>Domineering</source>
        <translation>ドミニアリング</translation>
    </message>
    <message>
        <source>On your turn, cover two empty squares that are side by side with a domino. Alice (Left) places hers upright, and Bob (Right) places his flat.</source>
        <translation>手番では、隣り合う 2 つの空きマスをドミノで覆います。Alice（左）は縦に、Bob（右）は横に置きます。</translation>
    </message>
    <message>
        <source>Cover %1 and %2</source>
        <translation>%1 と %2 を覆う</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here, one above the other.</source>
        <translation>ここでは %1 には縦に並んだ 2 つの空きマスが必要です。</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here, side by side.</source>
        <translation>ここでは %1 には横に並んだ 2 つの空きマスが必要です。</translation>
    </message>
    <message>
        <source>Domineering %1 × n</source>
        <translation>ドミニアリング %1 × n</translation>
    </message>
    <message>
        <source>Cover two empty squares with a domino: Alice upright, and Bob flat.</source>
        <translation>ドミノで 2 つの空きマスを覆います。Alice は縦、Bob は横に置きます。</translation>
    </message>
</context>
<context>
    <name>Ends</name>
    <message>
        <source>L or R, for who has taken the coin</source>
        <translation>コインを取った側を表す L または R</translation>
    </message>
    <message>
        <source>Coins in a row</source>
        <translation>一列のコイン</translation>
    </message>
    <message>
        <source>Take the coin at either end of the row, and gain its points.</source>
        <translation>列のどちらかの端のコインを取り、その点を得ます。</translation>
    </message>
    <message>
        <source>When the coins are gone, the larger total wins. Equal totals are a draw.</source>
        <translation>コインがなくなったとき、合計の大きい方が勝ちです。同点なら引き分けです。</translation>
    </message>
    <message>
        <source>That coin has been taken.</source>
        <translation>そのコインはすでに取られています。</translation>
    </message>
    <message>
        <source>Only a coin at one end of the row can be taken.</source>
        <translation>取れるのは列の端のコインだけです。</translation>
    </message>
    <message>
        <source>Take the %1 on the left</source>
        <translation>左端の %1 を取る</translation>
    </message>
    <message>
        <source>Take the %1 on the right</source>
        <translation>右端の %1 を取る</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1 行 %2 列：%3</translation>
    </message>
    <message>
        <source>a count can be at most %1</source>
        <translation>個数の上限は %1 です</translation>
    </message>
    <message>
        <source>a file can hold at most %1 bytes</source>
        <translation>ファイルの上限は %1 バイトです</translation>
    </message>
    <message>
        <source>a position holds at most %1 piles, bags and heaps</source>
        <translation>1 つの局面に置ける山と袋は合計 %1 個までです</translation>
    </message>
    <message>
        <source>a sum holds at most %1 games</source>
        <translation>和に含められるゲームは %1 個までです</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the %1 s allowed are used up: %2</source>
        <translation>制限時間の %1 秒を使い切りました：%2</translation>
    </message>
    <message>
        <source>a drawing can have at most %1 edges</source>
        <translation>図形の辺は %1 本までです</translation>
    </message>
    <message>
        <source>the search needs more than the %1 MB of memory allowed</source>
        <translation>探索に、上限の %1 MB を超えるメモリが必要です</translation>
    </message>
    <message>
        <source>the search is not finished</source>
        <translation>探索は終わっていません</translation>
    </message>
    <message>
        <source>a position can have at most 5*10^35 moves</source>
        <translation>1 つの局面の手は最大 5*10^35 通りです</translation>
    </message>
    <message>
        <source>this needs the SG values of a game that is too large for them; such a game can be analysed only by itself</source>
        <translation>これには SG 値が必要ですが、ゲームが大きすぎて求められません。そのようなゲームは単独でしか解析できません</translation>
    </message>
</context>
<context>
    <name>Fibonacci</name>
    <message>
        <source>The Fibonacci numbers. Boxed: the smallest part. Filled: the other parts.</source>
        <translation>フィボナッチ数。枠: 最小の部分。塗り: ほかの部分。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>フィボナッチニム</translation>
    </message>
    <message>
        <source>There is one heap. The first move takes one or more counters, but not all of them. Each later move takes at least one, and at most twice as many as the move before it.</source>
        <translation>山は 1 つです。最初の手では 1 個以上取りますが、全部は取れません。その後は 1 個以上、直前の手の 2 倍まで取れます。</translation>
    </message>
    <message>
        <source>Take at most twice the last take; at first, anything but all.</source>
        <translation>直前の 2 倍まで取れます。最初は全部以外なら何個でも取れます。</translation>
    </message>
    <message>
        <source>Heap %1: take %2</source>
        <translation>山 %1: %2 個取る</translation>
    </message>
    <message>
        <source>Nothing may be taken from this heap.</source>
        <translation>この山からは何も取れません。</translation>
    </message>
    <message>
        <source>This move must take at least 1, and at most %1.</source>
        <translation>この手では 1 個以上、%1 個以下を取ります。</translation>
    </message>
    <message>
        <source>Write a heap as a sum of Fibonacci numbers, taking the largest that fits each time. It has the SG value 0 unless the smallest of them may be taken now.</source>
        <translation>入る最大のフィボナッチ数を毎回選んで、山をその和で表します。その最小のものを今取れるのでなければ、SG 値は 0 です。</translation>
    </message>
    <message>
        <source>In %1 it may, so its value comes from its options.</source>
        <translation>%1 では取れるので、値は選択肢から決まります。</translation>
    </message>
    <message>
        <source>In %1 it may not.</source>
        <translation>%1 では取れません。</translation>
    </message>
    <message>
        <source>The Zeckendorf form</source>
        <translation>ゼッケンドルフ表現</translation>
    </message>
    <message>
        <source>Each Fibonacci number is the sum of the two before it: 1, 2, 3, 5, 8, 13, …</source>
        <translation>フィボナッチ数は、どれも直前の 2 つの和です: 1, 2, 3, 5, 8, 13, …</translation>
    </message>
    <message>
        <source>Cut the heap into parts: the largest Fibonacci number that fits, then the largest that fits the rest, and so on. That gives %1.</source>
        <translation>山を部分に分けます。まず入る最大のフィボナッチ数、次に残りに入る最大のもの、と続けます。すると %1 になります。</translation>
    </message>
    <message>
        <source>The smallest part decides</source>
        <translation>最小の部分で決まる</translation>
    </message>
    <message>
        <source>Each part is more than twice the next. So if you take the smallest part, the other player cannot take the one that is smallest then.</source>
        <translation>どの部分も次の部分の 2 倍より大きいので、最小の部分を取れば、相手はその次に小さい部分を取れません。</translation>
    </message>
    <message>
        <source>If you take less than the smallest part, what is left of it ends in a part of at most twice your take. The other player can take that.</source>
        <translation>最小の部分より少なく取ると、その残りの最後の部分は、取った数の 2 倍以下になります。相手はそれを取れます。</translation>
    </message>
    <message>
        <source>So the player who can take the smallest part keeps doing so, and takes the last counter.</source>
        <translation>だから最小の部分を取れる側はそれを続け、最後の石を取ります。</translation>
    </message>
    <message>
        <source>The smallest part is %1, and up to %2 may be taken. %3 is to move, and wins.</source>
        <translation>最小の部分は %1 で、%2 個まで取れます。手番の %3 の勝ちです。</translation>
    </message>
    <message>
        <source>The smallest part is %1, but at most %2 may be taken. %3 is to move, and loses.</source>
        <translation>最小の部分は %1 ですが、%2 個までしか取れません。手番の %3 の負けです。</translation>
    </message>
    <message>
        <source>That takes the last counter.</source>
        <translation>これで最後の石を取ります。</translation>
    </message>
    <message>
        <source>That leaves %1. The next move may take up to %2, which reaches the smallest part.</source>
        <translation>%1 が残ります。次の手は %2 個まで取れるので、最小の部分に届きます。</translation>
    </message>
    <message>
        <source>That leaves %1. The next move may take at most %2, which is less than the smallest part.</source>
        <translation>%1 が残ります。次の手は %2 個までで、最小の部分に足りません。</translation>
    </message>
    <message>
        <source>the SG values of Fibonacci Nim are found for heaps up to %1</source>
        <translation>フィボナッチニムの SG 値は %1 個までの山について求められます</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>in the range, %1</source>
        <translation>範囲の指定：%1</translation>
    </message>
    <message>
        <source>a length with its unit, such as 85mm, 3.5in or 1200px</source>
        <translation>単位付きの長さ（85mm、3.5in、1200px など）</translation>
    </message>
    <message>
        <source>the range %1 to %2 must run forwards, and lie within %3 to %4</source>
        <translation>範囲 %1～%2 は昇順で、%3～%4 に収まる必要があります</translation>
    </message>
    <message>
        <source>a table can have at most %1 rows; narrow the range</source>
        <translation>表は %1 行までです。範囲を狭めてください</translation>
    </message>
    <message>
        <source>the figure is too small for its text; make it larger, or make the font or the title smaller</source>
        <translation>図が小さすぎて文字が収まりません。図を大きくするか、フォントやタイトルを小さくしてください</translation>
    </message>
    <message>
        <source>the resolution must be from %1 to %2 dpi</source>
        <translation>解像度は %1～%2 dpi にしてください</translation>
    </message>
    <message>
        <source>each side must be from %1 mm to %2 mm</source>
        <translation>各辺は %1 mm～%2 mm にしてください</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>盤面が空です</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in .svg, .pdf, .png, .tex or .csv</source>
        <translation>ファイル名の末尾は .svg、.pdf、.png、.tex、.csv のいずれかにしてください</translation>
    </message>
    <message>
        <source>a picture can have at most %1 pixels; lower its resolution</source>
        <translation>画像は %1 ピクセルまでです。解像度を下げてください</translation>
    </message>
    <message>
        <source>a handout&apos;s page must be at least 100 mm each way</source>
        <translation>配布資料のページは縦横とも 100 mm 以上必要です</translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>プリンターを起動できませんでした</translation>
    </message>
    <message>
        <source>no game in this position has the figure &quot;%1&quot;</source>
        <translation>この局面には図「%1」を持つゲームがありません</translation>
    </message>
    <message>
        <source>TeX can draw at most %1 cells, and this figure has %2; narrow the range, or export as PDF</source>
        <translation>TeX で描けるセルは %1 個までですが、この図には %2 個あります。範囲を狭めるか、PDF で書き出してください</translation>
    </message>
    <message>
        <source>a size from %1 to %2 points</source>
        <translation>%1 から %2 ポイントまでの大きさ</translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation>%1 のうち 1 つ以上</translation>
    </message>
    <message>
        <source>a chapter from 1 to %1 after the @</source>
        <translation>@ の後に 1 から %1 までの章番号</translation>
    </message>
    <message>
        <source>a figure can have at most %1 panels</source>
        <translation>図のパネルは %1 個までです</translation>
    </message>
    <message>
        <source>games can be told apart over at most %1 heaps; narrow the range, or give each a panel</source>
        <translation>ゲームを見分けられるのは山 %1 個分までです。範囲を狭めるか、別々のパネルにしてください</translation>
    </message>
    <message>
        <source>%1 has no SG value for each size of heap, so it cannot share a chart</source>
        <translation>%1 には山の大きさごとの SG 値がないため、同じグラフには描けません</translation>
    </message>
    <message>
        <source>one chart can tell at most %1 games apart</source>
        <translation>1 つのグラフで見分けられるゲームは %1 個までです</translation>
    </message>
    <message>
        <source>(not shown: %1)</source>
        <translation>（非表示：%1）</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>%2 個中 %1 個を表示</translation>
    </message>
    <message>
        <source>more than %1 positions can follow this one, which is too many to draw</source>
        <translation>この局面から続く局面が %1 個を超えるため、描けません</translation>
    </message>
    <message>
        <source>a line of play can show at most %1 boards</source>
        <translation>手順の図に描ける盤面は %1 個までです</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>(play goes on)</source>
        <translation>（対局は続きます）</translation>
    </message>
    <message>
        <source>no font named &quot;%1&quot; is installed; serif, sans-serif and monospace always work</source>
        <translation>フォント「%1」はインストールされていません。serif、sans-serif、monospace はいつでも使えます</translation>
    </message>
    <message>
        <source>only a chart by itself can be exported as CSV</source>
        <translation>CSV に書き出せるのは単独のグラフだけです</translation>
    </message>
    <message>
        <source>Game graph</source>
        <translation>ゲームグラフ</translation>
    </message>
    <message>
        <source>Line of play</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>this value has too fine a fraction, or too many ups, for a thermograph below 0</source>
        <translation>この値は分数が細かすぎるかアップが多すぎるため、温度 0 未満のサーモグラフを描けません</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>勝つのはどちらか</translation>
    </message>
    <message>
        <source>%1; try &quot;%2&quot;</source>
        <translation>%1。「%2」を試してください</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>%1; and no rule that covers it could be guessed</source>
        <translation>%1。この局面に使える規則も予想できませんでした</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts</source>
        <translation>%2 が先手なら %1 の勝ち</translation>
    </message>
    <message>
        <source>Conjecture: %1</source>
        <translation>予想：%1</translation>
    </message>
    <message>
        <source>The value is conjectured to be %1.</source>
        <translation>値は %1 と予想されます。</translation>
    </message>
    <message>
        <source>If Alice starts, her lead at the end is conjectured to be %1.</source>
        <translation>Alice が先手なら、最終的なリードは %1 と予想されます。</translation>
    </message>
    <message>
        <source>The position is too large to search, so that rests on a guessed rule:</source>
        <translation>局面が大きすぎて探索できないため、これは予想した次の規則に基づきます：</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>a value can be nested at most %1 deep</source>
        <translation>値の入れ子は %1 段までです</translation>
    </message>
    <message>
        <source>a value can have at most %1 ups or downs</source>
        <translation>値に含められるアップやダウンは %1 個までです</translation>
    </message>
    <message>
        <source>a nimber inside a canonical form can be at most %1</source>
        <translation>標準形の中のニム数は %1 までです</translation>
    </message>
    <message>
        <source>this canonical form would take more than %1 characters to write</source>
        <translation>この標準形を書くには %1 文字より多く必要です</translation>
    </message>
    <message>
        <source>a denominator can be at most 2^%1</source>
        <translation>分母は 2^%1 までです</translation>
    </message>
    <message>
        <source>a nimber can be at most %1</source>
        <translation>ニム数は最大 %1 です</translation>
    </message>
</context>
<context>
    <name>GalleryScript</name>
    <message>
        <source>Empty and Divide</source>
        <translation>空けて分ける</translation>
    </message>
    <message>
        <source>Empty one box, and divide the other&apos;s chips between the two.</source>
        <translation>一方の箱を空にし、もう一方のチップを 2 つの箱に分けます。</translation>
    </message>
    <message>
        <source>There are two boxes of chips. On your turn, empty one box, and divide the other&apos;s chips between the two, with at least one in each.</source>
        <translation>チップの箱が 2 つあります。手番では一方を空にし、もう一方のチップを、どちらも 1 枚以上になるよう 2 つの箱に分けます。</translation>
    </message>
    <message>
        <source>Divide the %1 into %2 and %3</source>
        <translation>%1 を %2 と %3 に分ける</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>ディム</translation>
    </message>
    <message>
        <source>Take a number of chips that divides the heap&apos;s size.</source>
        <translation>山の大きさの約数だけチップを取ります。</translation>
    </message>
    <message>
        <source>On your turn, take from one heap a number of chips that divides its size. That may be 1, or the whole heap.</source>
        <translation>手番では、1 つの山からその大きさの約数だけチップを取ります。1 枚でも、山全体でもかまいません。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 個取る</translation>
    </message>
    <message>
        <source>Rims</source>
        <translation>リムズ</translation>
    </message>
    <message>
        <source>Draw a loop through one or more dots, touching no other loop.</source>
        <translation>ほかの輪に触れずに、1 つ以上の点を通る輪を描きます。</translation>
    </message>
    <message>
        <source>On your turn, draw a closed loop through one or more dots. It may not touch another loop. The dots that it goes through are used up.</source>
        <translation>手番では、1 つ以上の点を通る閉じた輪を描きます。ほかの輪に触れてはいけません。通った点はもう使えません。</translation>
    </message>
    <message>
        <source>A loop parts the dots inside it from those outside, and no later loop can join them. So the board shows each such group as a heap of its own.</source>
        <translation>輪は内側の点と外側の点を分け、後の輪でつなぐことはできません。そこで盤では、各グループを別々の山として示します。</translation>
    </message>
    <message>
        <source>Loop through %1 of the dots</source>
        <translation>%1 個の点を通る輪</translation>
    </message>
    <message>
        <source>Loop through %1 of the dots, with %2 inside</source>
        <translation>%1 個の点を通り、%2 個を囲む輪</translation>
    </message>
    <message>
        <source>Treblecross on a row</source>
        <translation>一列のトレブルクロス</translation>
    </message>
    <message>
        <source>Put a cross in an empty cell; three side by side win.</source>
        <translation>空きマスに × を置きます。3 つ並べたら勝ちです。</translation>
    </message>
    <message>
        <source>On your turn, put a cross in an empty cell. Both players use crosses.</source>
        <translation>手番では、空きマスに × を置きます。両者とも × を使います。</translation>
    </message>
    <message>
        <source>A cross within two cells of another loses at once. So an empty row of n cells has the same winner as the heap treblecross(n + 2), which may be far larger.</source>
        <translation>ほかの × から 2 マス以内に置くと、すぐに負けます。だから n マスの空の列の勝者は、山 treblecross(n + 2) と同じです。山ならずっと大きくできます。</translation>
    </message>
    <message>
        <source>Whoever makes three crosses side by side in a row wins. A player who can do so must.</source>
        <translation>× を横に 3 つ並べた人の勝ちです。並べられるときは必ずそうします。</translation>
    </message>
    <message>
        <source>Ski-Jumps</source>
        <translation>スキージャンプ</translation>
    </message>
    <message>
        <source>Slide a skier along its row, or jump over an opponent just below.</source>
        <translation>スキーヤーを行に沿って滑らせるか、真下の相手を跳び越えます。</translation>
    </message>
    <message>
        <source>On your turn, slide one of your skiers along its row: Alice&apos;s to the right, and Bob&apos;s to the left. It may go any distance, even off the slope, but not past another skier.</source>
        <translation>手番では、自分のスキーヤー 1 人を行に沿って滑らせます。Alice は右へ、Bob は左へ進みます。距離は自由で斜面の外へも出られますが、ほかのスキーヤーは追い越せません。</translation>
    </message>
    <message>
        <source>A jumper, L or R, may instead jump over an opponent just below it, onto the empty square beyond. The opponent becomes a plain skier, l or r, who never jumps.</source>
        <translation>ジャンパーの L と R は、代わりに真下の相手を跳び越えて、その先の空きマスへ進めます。跳び越された相手は普通のスキーヤー l か r になり、もう跳べません。</translation>
    </message>
    <message>
        <source>Ski from %1 to %2</source>
        <translation>%1 から %2 へ滑る</translation>
    </message>
    <message>
        <source>Ski from %1 off the slope</source>
        <translation>%1 から斜面の外へ滑る</translation>
    </message>
    <message>
        <source>Jump from %1 to %2</source>
        <translation>%1 から %2 へ跳ぶ</translation>
    </message>
</context>
<context>
    <name>Genre</name>
    <message>
        <source>Your own games</source>
        <translation>自作のゲーム</translation>
    </message>
    <message>
        <source>Stones and coins</source>
        <translation>石とコイン</translation>
    </message>
    <message>
        <source>Taking from heaps</source>
        <translation>山から取る</translation>
    </message>
    <message>
        <source>Splitting heaps and rows</source>
        <translation>山や列を分ける</translation>
    </message>
    <message>
        <source>Turning coins</source>
        <translation>コインを裏返す</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>マス目の上で</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>切る</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>On a graph</source>
        <translation>グラフの上で</translation>
    </message>
    <message>
        <source>Nim in disguise</source>
        <translation>姿を変えたニム</translation>
    </message>
</context>
<context>
    <name>Geography</name>
    <message>
        <source>Geography</source>
        <translation>しりとりゲーム</translation>
    </message>
    <message>
        <source>On your turn, slide the token along one arrow. The vertex that it leaves is removed, so the token can never come back to it.</source>
        <translation>手番では、駒を矢印に沿って 1 つ進めます。駒が離れた頂点は取り除かれるので、そこへは二度と戻れません。</translation>
    </message>
    <message>
        <source>Slide the token along an arrow, to a vertex where it has not been.</source>
        <translation>駒を矢印に沿って、まだ通っていない頂点へ進めます。</translation>
    </message>
    <message>
        <source>Slide from %1 to %2</source>
        <translation>%1 から %2 へ進める</translation>
    </message>
    <message>
        <source>The token has been on %1, so it must go somewhere else.</source>
        <translation>駒はすでに %1 を通ったので、ほかの頂点へ進める必要があります。</translation>
    </message>
    <message>
        <source>No arrow leads from %1 to %2.</source>
        <translation>%1 から %2 への矢印はありません。</translation>
    </message>
</context>
<context>
    <name>Graph files</name>
    <message>
        <source>this game has no arrows, so each is read as an edge</source>
        <translation>このゲームには矢印がないので、どれも辺として読みます</translation>
    </message>
    <message>
        <source>vertex %1 is taken as the ground, and is called 0</source>
        <translation>頂点 %1 を地面とみなし、0 と呼びます</translation>
    </message>
    <message>
        <source>two vertices would both be called %1; rename one of them</source>
        <translation>2 つの頂点がどちらも %1 という名前になります。片方の名前を変えてください</translation>
    </message>
    <message>
        <source>the colour &quot;%1&quot; is ignored; only blue and red count</source>
        <translation>色「%1」は無視します。意味があるのは blue と red だけです</translation>
    </message>
    <message>
        <source>the colour blue, red or green</source>
        <translation>色 blue、red、green のいずれか</translation>
    </message>
    <message>
        <source>Graphviz cannot read this DOT: %1</source>
        <translation>Graphviz はこの DOT を読めません: %1</translation>
    </message>
    <message>
        <source>this file has more than one graph</source>
        <translation>このファイルにはグラフが 2 つ以上あります</translation>
    </message>
    <message>
        <source>expected %1, found the end of the line</source>
        <translation>行が途中で終わっています。必要なもの：%1</translation>
    </message>
    <message>
        <source>DOT, or the number of vertices of an edge list</source>
        <translation>DOT、または辺リストの頂点数</translation>
    </message>
    <message>
        <source>the number of edges</source>
        <translation>辺の数</translation>
    </message>
    <message>
        <source>the first line promises %1 edges, but the file has only %2</source>
        <translation>1 行目では辺は %1 本ですが、ファイルには %2 本しかありません</translation>
    </message>
    <message>
        <source>the end of the file, as its first line promises %1 edges</source>
        <translation>ファイルの終わり（1 行目では辺は %1 本）</translation>
    </message>
    <message>
        <source>a graph can have at most %1 vertices and %2 edges</source>
        <translation>グラフの頂点は %1 個まで、辺は %2 本までです</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行の終わり</translation>
    </message>
    <message>
        <source>the first line says that there are no vertices</source>
        <translation>1 行目では頂点がないことになっています</translation>
    </message>
    <message>
        <source>a vertex from %1 to %2</source>
        <translation>%1 から %2 までの頂点</translation>
    </message>
    <message>
        <source>the first line promises %1 tokens, but the file has only %2</source>
        <translation>1 行目では駒は %1 個ですが、ファイルには %2 個しかありません</translation>
    </message>
    <message>
        <source>the last line is read as the vertices of two tokens, and not as an edge</source>
        <translation>最後の行は辺ではなく、2 つの駒の頂点として読みます</translation>
    </message>
    <message>
        <source>the file places no token, so one starts on vertex %1</source>
        <translation>ファイルに駒の指定がないので、頂点 %1 に駒を 1 つ置きます</translation>
    </message>
</context>
<context>
    <name>Graph games</name>
    <message>
        <source>Colour %1 blue</source>
        <translation>%1 を青く塗る</translation>
    </message>
    <message>
        <source>Colour %1 red</source>
        <translation>%1 を赤く塗る</translation>
    </message>
    <message>
        <source>%1 may not colour %2, because it is reserved for the other player.</source>
        <translation>%2 は相手専用なので、%1 は塗れません。</translation>
    </message>
    <message>
        <source>one part of this drawing has %1 edges, but the search takes at most %2 unless the whole drawing is green</source>
        <translation>この図形のある部分には辺が %1 本ありますが、図形全体が緑でないかぎり、探索できるのは %2 本までです</translation>
    </message>
    <message>
        <source>one part of this graph has %1 vertices in play, but the search takes at most %2</source>
        <translation>このグラフのある部分には頂点が %1 個残っていますが、探索できるのは %2 個までです</translation>
    </message>
</context>
<context>
    <name>GraphBoard</name>
    <message>
        <source>token</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>グラフ %1</translation>
    </message>
    <message>
        <source>Graph %1: %2</source>
        <translation>グラフ %1: %2</translation>
    </message>
    <message>
        <source>The graph has no such edge.</source>
        <translation>グラフにその辺はありません。</translation>
    </message>
    <message>
        <source>The graph has no such vertex.</source>
        <translation>グラフにその頂点はありません。</translation>
    </message>
    <message>
        <source>There is no token on %1.</source>
        <translation>%1 に駒はありません。</translation>
    </message>
    <message>
        <source>a vertex: a word or a number</source>
        <translation>頂点（単語または数）</translation>
    </message>
    <message>
        <source>a graph can have at most %1 vertices</source>
        <translation>グラフの頂点は %1 個までです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a vertex; use letters, digits and &quot;_&quot;</source>
        <translation>「%1」は頂点の名前にできません。文字、数字、「_」を使ってください</translation>
    </message>
    <message>
        <source>the name of a vertex can have at most %1 bytes</source>
        <translation>頂点の名前は %1 バイトまでです</translation>
    </message>
    <message>
        <source>in this game, an edge cannot join a vertex to itself</source>
        <translation>このゲームでは、頂点をそれ自身と辺で結べません</translation>
    </message>
    <message>
        <source>a graph can have at most %1 edges</source>
        <translation>グラフの辺は %1 本までです</translation>
    </message>
    <message>
        <source>this game has no tokens</source>
        <translation>このゲームに駒はありません</translation>
    </message>
    <message>
        <source>this game has only one token</source>
        <translation>このゲームの駒は 1 個だけです</translation>
    </message>
    <message>
        <source>a graph can have at most %1 tokens</source>
        <translation>グラフの駒は %1 個までです</translation>
    </message>
    <message>
        <source>the vertices of this game have no colours</source>
        <translation>このゲームの頂点に色はありません</translation>
    </message>
    <message>
        <source>this vertex has the other colour already</source>
        <translation>この頂点にはすでにもう一方の色が付いています</translation>
    </message>
    <message>
        <source>a vertex can be at most %1 from [0,0]</source>
        <translation>頂点を置けるのは [0,0] から %1 までです</translation>
    </message>
    <message>
        <source>this game needs a token: end with &quot;@&quot; and the vertex that it is on</source>
        <translation>このゲームには駒が必要です。最後に「@」と駒のある頂点を書いてください</translation>
    </message>
    <message>
        <source>&quot;:&quot; and the colour of the edge, as in 0-1:G</source>
        <translation>「:」と辺の色（例: 0-1:G）</translation>
    </message>
    <message>
        <source>a graph such as path(5), cycle(5), complete(4) or star(4)</source>
        <translation>path(5)、cycle(5)、complete(4)、star(4) などのグラフ</translation>
    </message>
    <message>
        <source>this game needs each edge written out, as in %1</source>
        <translation>このゲームでは %1 のように辺を 1 本ずつ書いてください</translation>
    </message>
    <message>
        <source>this game has arrows: write a&gt;b, not a-b</source>
        <translation>このゲームは矢印を使います。a-b ではなく a&gt;b と書いてください</translation>
    </message>
    <message>
        <source>this game has no arrows: write a-b, not a&gt;b</source>
        <translation>このゲームは矢印を使いません。a&gt;b ではなく a-b と書いてください</translation>
    </message>
    <message>
        <source>a colour: L for blue or R for red</source>
        <translation>色（青は L、赤は R）</translation>
    </message>
    <message>
        <source>the graph has no vertex &quot;%1&quot;</source>
        <translation>グラフに頂点「%1」はありません</translation>
    </message>
    <message>
        <source>a cycle needs at least 3 vertices</source>
        <translation>閉路には頂点が 3 個以上必要です</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>a board needs at least one row and one column</source>
        <translation>盤には少なくとも 1 行と 1 列が必要です</translation>
    </message>
    <message>
        <source>a board can have at most %1 squares</source>
        <translation>盤のマスは %1 個までです</translation>
    </message>
    <message>
        <source>&quot;x&quot; between the rows and the columns, as in 3x4</source>
        <translation>行数と列数の間の「x」（例：3x4）</translation>
    </message>
    <message>
        <source>a square: one of %1</source>
        <translation>マス（%1 のどれか）</translation>
    </message>
    <message>
        <source>the first row has %1 squares, but this one has %2</source>
        <translation>最初の行は %1 マスですが、この行は %2 マスです</translation>
    </message>
    <message>
        <source>Take board %1 as the example. Its value comes from its options: the values that Alice and Bob can move to.</source>
        <translation>盤 %1 を例にします。その値は選択肢、つまり Alice と Bob がそれぞれ 1 手で移れる値から決まります。</translation>
    </message>
    <message>
        <source>No move reaches from one of its %1 tinted regions into another, so it is worth the sum of their values.</source>
        <translation>色分けされた %1 個の領域をまたぐ手はないので、値は各領域の値の和です。</translation>
    </message>
    <message>
        <source>a region of %1 by %2 squares is too large to search; the limit is rows × (columns + 1) ≤ %3</source>
        <translation>%1 × %2 マスの領域は大きすぎて探索できません。上限は 行数 ×（列数 + 1）≤ %3 です</translation>
    </message>
</context>
<context>
    <name>Guess</name>
    <message>
        <source>the number of %1 bits in %2</source>
        <translation>%2 の 2 進表記に含まれる %1 の個数</translation>
    </message>
    <message>
        <source>the number of digits %1 of %2 in base %3</source>
        <translation>%2 の %3 進表記に含まれる数字 %1 の個数</translation>
    </message>
    <message>
        <source>the sum of the digits of %1 in base %2</source>
        <translation>%1 の %2 進表記の各桁の和</translation>
    </message>
    <message>
        <source>the number of zeros that %1 ends with in base %2</source>
        <translation>%1 の %2 進表記の末尾の 0 の個数</translation>
    </message>
    <message>
        <source>the largest power of %2 that divides %1</source>
        <translation>%1 を割り切る %2 の最大の累乗</translation>
    </message>
    <message>
        <source>the last digit of %1 in base %2 that is not 0</source>
        <translation>%1 の %2 進表記で 0 でない最後の数字</translation>
    </message>
    <message>
        <source>the number of digits of %1 in base %2</source>
        <translation>%1 の %2 進表記の桁数</translation>
    </message>
    <message>
        <source>1 if %1 is odd, and else 0</source>
        <translation>%1の偶奇（奇数なら 1、偶数なら 0）</translation>
    </message>
    <message>
        <source>%1, mod %2</source>
        <translation>%1を %2 で割った余り</translation>
    </message>
    <message>
        <source>g(n) = %1, where d is %2.</source>
        <translation>g(n) = %1。ここで d は「%2」です。</translation>
    </message>
    <message>
        <source>That holds from n = 1 on, and g(0) = %1.</source>
        <translation>n = 1 以降で成り立ち、g(0) = %1 です。</translation>
    </message>
    <message>
        <source>That holds from n = %1 on. The values before are %2.</source>
        <translation>n = %1 以降で成り立ちます。それより前の値は %2 です。</translation>
    </message>
    <message>
        <source>Nothing fits: no rule that was tried holds for n from 0 to %1.</source>
        <translation>当てはまる規則はありません。試した規則はどれも n が 0 から %1 の範囲で成り立ちません。</translation>
    </message>
    <message>
        <source>Proved for every n.</source>
        <translation>すべての n について証明済みです。</translation>
    </message>
    <message>
        <source>Conjecture, fitted on n up to %1 and checked up to %2.</source>
        <translation>予想です。n ≤ %1 で当てはめ、%2 まで検証しました。</translation>
    </message>
    <message>
        <source>a guess needs a last n from %1 to %2</source>
        <translation>予想するには、最後の n を %1 から %2 の間にしてください</translation>
    </message>
    <message>
        <source>The values repeat with period %1: %2.</source>
        <translation>値は周期 %1 で繰り返します：%2。</translation>
    </message>
    <message>
        <source>The values have the arithmetic period %1: they start %2, and then rise by %3 each time round.</source>
        <translation>値の算術周期は %1 です。%2 で始まり、1 周ごとに %3 増えます。</translation>
    </message>
    <message>
        <source>%1 is a Fibonacci number</source>
        <translation>%1 がフィボナッチ数である</translation>
    </message>
    <message>
        <source>%1 is a square</source>
        <translation>%1 が平方数である</translation>
    </message>
    <message>
        <source>%1 is a triangular number</source>
        <translation>%1 が三角数である</translation>
    </message>
    <message>
        <source>%1 is a prime</source>
        <translation>%1 が素数である</translation>
    </message>
    <message>
        <source>n = %1 for some k</source>
        <translation>ある k について n = %1 である</translation>
    </message>
    <message>
        <source>%3 has no digit %1 in base %2</source>
        <translation>%3 の %2 進表記に数字 %1 が現れない</translation>
    </message>
    <message>
        <source>g(n) = 0 exactly when %1.</source>
        <translation>g(n) = 0 となるのは、%1とき、かつそのときに限ります。</translation>
    </message>
    <message>
        <source>n mod %1 is one of %2</source>
        <translation>n を %1 で割った余りが %2 のいずれかである</translation>
    </message>
    <message>
        <source>%1 is %2 mod %3</source>
        <translation>%1を %3 で割ると %2 余る</translation>
    </message>
    <message>
        <source>the number of distinct primes that divide %1</source>
        <translation>%1 の相異なる素因数の個数</translation>
    </message>
    <message>
        <source>the number of prime factors of %1 with repeats</source>
        <translation>%1 の素因数の個数（重複を含む）</translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <translation>%1 が奇数</translation>
    </message>
    <message>
        <source>%1 is even</source>
        <translation>%1 が偶数</translation>
    </message>
    <message>
        <source>%1 is not a prime</source>
        <translation>%1 が素数でない</translation>
    </message>
    <message>
        <source>%1 is a power of 2</source>
        <translation>%1 が 2 の累乗</translation>
    </message>
    <message>
        <source>%1 is not a power of 2</source>
        <translation>%1 が 2 の累乗でない</translation>
    </message>
    <message>
        <source>%1 is not a square</source>
        <translation>%1 が平方数でない</translation>
    </message>
    <message>
        <source>%1 is not a triangular number</source>
        <translation>%1 が三角数でない</translation>
    </message>
    <message>
        <source>%1 is not a Fibonacci number</source>
        <translation>%1 がフィボナッチ数でない</translation>
    </message>
    <message>
        <source>leadingDigit(x, b) is the first digit of x in base b.</source>
        <translation>leadingDigit(x, b) は、x を b 進法で書いたときの先頭の桁です。</translation>
    </message>
    <message>
        <source>digitSum(x, b) is the sum of the digits of x in base b.</source>
        <translation>digitSum(x, b) は、x を b 進法で書いたときの各桁の和です。</translation>
    </message>
    <message>
        <source>lowbit(x) is the largest power of 2 that divides x.</source>
        <translation>lowbit(x) は、x を割り切る最大の 2 の累乗です。</translation>
    </message>
    <message>
        <source>oddPart(x) is the largest odd divisor of x.</source>
        <translation>oddPart(x) は、x の最大の奇数の約数です。</translation>
    </message>
    <message>
        <source>ctz(x) is the number of times that 2 divides x.</source>
        <translation>ctz(x) は、x が 2 で割り切れる回数です。</translation>
    </message>
    <message>
        <source>highbit(x) is the largest power of 2 up to x.</source>
        <translation>highbit(x) は、x 以下で最大の 2 の累乗です。</translation>
    </message>
    <message>
        <source>triangularRoot(x) is the largest k with k(k + 1)/2 ≤ x.</source>
        <translation>triangularRoot(x) は、k(k + 1)/2 ≤ x となる最大の k です。</translation>
    </message>
    <message>
        <source>φ is the golden ratio, (1 + √5)/2.</source>
        <translation>φ は黄金比 (1 + √5)/2 です。</translation>
    </message>
    <message>
        <source>leastFibonacci(x) is the last term when x is summed greedily from Fibonacci numbers.</source>
        <translation>leastFibonacci(x) は、x を大きいフィボナッチ数から順に和で表したときの最後の項です。</translation>
    </message>
    <message>
        <source>leastPrime(x) is the least prime factor of x, and 1 for x below 2.</source>
        <translation>leastPrime(x) は x の最小の素因数で、x が 2 未満なら 1 です。</translation>
    </message>
    <message>
        <source>Ω(x) is the number of prime factors of x with repeats.</source>
        <translation>Ω(x) は、重複も数えた x の素因数の個数です。</translation>
    </message>
    <message>
        <source>ω(x) is the number of distinct primes that divide x.</source>
        <translation>ω(x) は、x を割り切る相異なる素数の個数です。</translation>
    </message>
    <message>
        <source>middle(a) is the item in the middle of a, or the later of the two there.</source>
        <translation>middle(a) は a の中央の要素で、中央が 2 つあれば後ろの方です。</translation>
    </message>
    <message>
        <source>leading(…) counts the items before the first that is 0 or fails the test.</source>
        <translation>leading(…) は、0 であるか条件を満たさない最初の要素より前にある要素の個数です。</translation>
    </message>
    <message>
        <source>mismatches(a) counts the mirrored pairs in a that differ, and is 0 for a palindrome.</source>
        <translation>mismatches(a) は、a の左右対称な位置で異なる組の個数で、回文なら 0 です。</translation>
    </message>
    <message>
        <source>Places in a list count from 1.</source>
        <translation>リストの位置は 1 から数えます。</translation>
    </message>
    <message>
        <source>gaps(a) is the first item of a, and then each item less the one before.</source>
        <translation>gaps(a) は、a の最初の要素と、それに続く各要素から直前の要素を引いた差の列です。</translation>
    </message>
    <message>
        <source>runLengths(a) has the length of each run of equal neighbours in a.</source>
        <translation>runLengths(a) は、a で同じ要素が続く各区間の長さの列です。</translation>
    </message>
    <message>
        <source>blockLengths(…) has the length of each run of items that pass the test.</source>
        <translation>blockLengths(…) は、条件を満たす要素が続く各区間の長さの列です。</translation>
    </message>
    <message>
        <source>bitColumns(a) has, for each bit, the number of items of a in which it is set.</source>
        <translation>bitColumns(a) は、各ビットについて、そのビットが 1 である a の要素の個数の列です。</translation>
    </message>
    <message>
        <source>Each square with that letter gives its row, its column or their sum, counting from 0.</source>
        <translation>その文字のある各マスについて、行、列、またはその和を取ります。どれも 0 から数えます。</translation>
    </message>
    <message>
        <source>The table is indexed from 0.</source>
        <translation>表の添字は 0 から始まります。</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>%1 のとき：%2</translation>
    </message>
    <message>
        <source>Else if %1: %2</source>
        <translation>そうでなく %1 のとき：%2</translation>
    </message>
    <message>
        <source>Else: %1</source>
        <translation>それ以外のとき：%1</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>It is no draw.</source>
        <translation>引き分けではありません。</translation>
    </message>
    <message>
        <source>Alice, moving first, loses.</source>
        <translation>先手の Alice が負けます。</translation>
    </message>
    <message>
        <source>The player to move loses.</source>
        <translation>手番の側が負けます。</translation>
    </message>
    <message>
        <source>Alice, moving first, does not lose.</source>
        <translation>先手の Alice は負けません。</translation>
    </message>
    <message>
        <source>The player to move does not lose.</source>
        <translation>手番の側は負けません。</translation>
    </message>
    <message>
        <source>Alice, moving first, wins.</source>
        <translation>先手の Alice が勝ちます。</translation>
    </message>
    <message>
        <source>The player to move wins.</source>
        <translation>手番の側が勝ちます。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>both or neither of these hold: %1; %2</source>
        <translation>「%1」と「%2」の真偽が一致する</translation>
    </message>
    <message>
        <source>%1 for every %2 in %3</source>
        <translation>%3 のすべての %2 について %1</translation>
    </message>
    <message>
        <source>%1 for some %2 in %3</source>
        <translation>%3 のある %2 について %1</translation>
    </message>
    <message>
        <source>It is a draw exactly when %1.</source>
        <translation>引き分けになる必要十分条件：%1。</translation>
    </message>
    <message>
        <source>Alice, moving first, loses exactly when %1.</source>
        <translation>先手の Alice が負ける必要十分条件：%1。</translation>
    </message>
    <message>
        <source>The player to move loses exactly when %1.</source>
        <translation>手番の側が負ける必要十分条件：%1。</translation>
    </message>
    <message>
        <source>this game has no last n; set a range such as %1</source>
        <translation>このゲームには最後の n がありません。%1 のような範囲を指定してください</translation>
    </message>
    <message>
        <source>Nothing fits: no rule that was tried holds in all %1 cases.</source>
        <translation>当てはまる規則はありません。試した規則のどれも、%1 個の場合すべてでは成り立ちません。</translation>
    </message>
    <message>
        <source>g is the first player&apos;s total less the second&apos;s.</source>
        <translation>g は、先手の合計から後手の合計を引いた値です。</translation>
    </message>
    <message>
        <source>g is the misère value, which is 0 where the player to move loses.</source>
        <translation>g は逆形の値で、手番の側が負けるとき 0 になります。</translation>
    </message>
    <message>
        <source>Cases that the rules refuse, or never finish, were left out.</source>
        <translation>ルールが受け付けない場合や、終わらない場合は除きました。</translation>
    </message>
    <message>
        <source>Conjecture, fitted on %1 small cases and checked on %2 larger ones.</source>
        <translation>予想です。小さい %1 個の場合で当てはめ、より大きい %2 個で検証しました。</translation>
    </message>
    <message>
        <source>The value is the xor of what each item of %1 is worth alone: %2</source>
        <translation>値は、%1 の各要素を単独で見たときの値の xor です：%2</translation>
    </message>
    <message>
        <source>The first player&apos;s lead: %1</source>
        <translation>先手のリード：%1</translation>
    </message>
    <message>
        <source>The first values: %1</source>
        <translation>最初の値：%1</translation>
    </message>
    <message>
        <source>The player to move loses at: %1</source>
        <translation>手番の側が負ける局面：%1</translation>
    </message>
    <message>
        <source>Alice, moving first, loses at: %1</source>
        <translation>先手の Alice が負ける局面：%1</translation>
    </message>
    <message>
        <source>It is a draw at: %1</source>
        <translation>引き分けになる局面：%1</translation>
    </message>
    <message>
        <source>Provided that %1:</source>
        <translation>前提：%1。</translation>
    </message>
    <message>
        <source>The value goes in runs of %1: %2.</source>
        <translation>値は %1 の区間ごとに一定です：%2。</translation>
    </message>
    <message>
        <source>Replace %1 by %2 as long as %3. Then: %4</source>
        <translation>%3 である間、%1 を %2 に置き換えます。その後：%4</translation>
    </message>
    <message>
        <source>The last run reaches %1, and may go on.</source>
        <translation>最後の区間は %1 まで続き、その先も続くかもしれません。</translation>
    </message>
    <message>
        <source>every item is positive</source>
        <translation>すべての要素が正</translation>
    </message>
    <message>
        <source>no two items are equal</source>
        <translation>どの 2 つの要素も異なる</translation>
    </message>
    <message>
        <source>the items never fall</source>
        <translation>要素が減ることがない</translation>
    </message>
    <message>
        <source>the items never rise</source>
        <translation>要素が増えることがない</translation>
    </message>
    <message>
        <source>no two neighbouring letters are equal</source>
        <translation>隣り合う文字がどれも異なる</translation>
    </message>
    <message>
        <source>That is from n = %1 on. Before, it never happens.</source>
        <translation>これは n = %1 以降の話です。それより前には起こりません。</translation>
    </message>
    <message>
        <source>That is from n = %1 on. Before, it happens for n = %2.</source>
        <translation>これは n = %1 以降の話です。それより前は n = %2 で起こります。</translation>
    </message>
    <message>
        <source>Nothing fits: too few cases could be solved in time. Try giving ranges of quicker ones.</source>
        <translation>当てはまる規則はありません。時間内に解けた場合が少なすぎます。もっと速く解ける範囲を指定してみてください。</translation>
    </message>
    <message>
        <source>the case %1 could not be solved in time</source>
        <translation>%1 の場合を時間内に解けませんでした</translation>
    </message>
</context>
<context>
    <name>Hackenbush</name>
    <message>
        <source>an edge: L for blue, R for red or G for green</source>
        <translation>辺（青は L、赤は R、緑は G）</translation>
    </message>
    <message>
        <source>Hackenbush</source>
        <translation>ハッケンブッシュ</translation>
    </message>
    <message>
        <source>On your turn, cut one edge. Whatever is no longer joined to the ground falls away.</source>
        <translation>手番では辺を 1 本切ります。地面とつながらなくなった部分は落ちます。</translation>
    </message>
    <message>
        <source>Alice (Left) cuts blue edges, written L. Bob (Right) cuts red ones, written R and drawn hollow. Either may cut a green one, written G and drawn with a bead.</source>
        <translation>Alice（左）は青い辺（L）を、Bob（右）は中空に描かれた赤い辺（R）を切ります。玉の付いた緑の辺（G）はどちらも切れます。</translation>
    </message>
    <message>
        <source>Cut blue edge %1</source>
        <translation>青い辺 %1 を切る</translation>
    </message>
    <message>
        <source>Cut red edge %1</source>
        <translation>赤い辺 %1 を切る</translation>
    </message>
    <message>
        <source>Cut green edge %1</source>
        <translation>緑の辺 %1 を切る</translation>
    </message>
    <message>
        <source>Take drawing %1 as the example. A green edge is a move for both players, so it need not be a number.</source>
        <translation>図形 %1 を例にします。緑の辺はどちらも切れるので、値は数とは限りません。</translation>
    </message>
    <message>
        <source>In drawing %1 there is no green, so every cut costs the player who makes it. Such a game is a number.</source>
        <translation>図形 %1 には緑の辺がないので、切ると必ず切った側が損をします。このようなゲームは数です。</translation>
    </message>
    <message>
        <source>In a stalk, each edge counts 1 until the colour first changes, and from there half as much as the one below. Blue adds and red subtracts.</source>
        <translation>茎では、色が初めて変わるまで各辺は 1、そこから先は 1 つ下の辺の半分と数えます。青は足し、赤は引きます。</translation>
    </message>
    <message>
        <source>The edges are numbered from 1 to %1.</source>
        <translation>辺の番号は 1 から %1 です。</translation>
    </message>
    <message>
        <source>%1 may cut only blue or green edges here.</source>
        <translation>ここで %1 が切れるのは青か緑の辺だけです。</translation>
    </message>
    <message>
        <source>%1 may cut only red or green edges here.</source>
        <translation>ここで %1 が切れるのは赤か緑の辺だけです。</translation>
    </message>
    <message>
        <source>The first n edges of this drawing</source>
        <translation>この図形の最初の n 本の辺</translation>
    </message>
    <message>
        <source>Alice cuts a blue or green edge and Bob a red or green one, and whatever loses the ground falls away.</source>
        <translation>Alice は青か緑の辺を、Bob は赤か緑の辺を切ります。地面とつながらなくなった部分は落ちます。</translation>
    </message>
    <message>
        <source>Hackenbush with cycles</source>
        <translation>閉路のあるハッケンブッシュ</translation>
    </message>
    <message>
        <source>Vertex 0 is the ground. Edges may form cycles, two edges may join the same vertices, and a loop joins a vertex to itself.</source>
        <translation>頂点 0 が地面です。辺は閉路を作ってもよく、同じ頂点どうしを 2 本の辺で結んでもかまいません。ループは頂点をそれ自身と結びます。</translation>
    </message>
    <message>
        <source>Cut blue edge %1 (%2)</source>
        <translation>青い辺 %1（%2）を切る</translation>
    </message>
    <message>
        <source>Cut red edge %1 (%2)</source>
        <translation>赤い辺 %1（%2）を切る</translation>
    </message>
    <message>
        <source>Cut green edge %1 (%2)</source>
        <translation>緑の辺 %1（%2）を切る</translation>
    </message>
    <message>
        <source>That edge is not joined to the ground, so it is out of play.</source>
        <translation>その辺は地面につながっていないので、切れません。</translation>
    </message>
</context>
<context>
    <name>Heaps</name>
    <message>
        <source>Heap %1: take %2, leave %3</source>
        <translation>山 %1：%2 個取って %3 個残す</translation>
    </message>
    <message>
        <source>Heap %1: split into %2 and %3</source>
        <translation>山 %1：%2 個と %3 個に分ける</translation>
    </message>
    <message>
        <source>Heap %1: take %2, leave %3 and %4</source>
        <translation>山 %1：%2 個取って %3 個と %4 個残す</translation>
    </message>
    <message>
        <source>The values are proved to repeat every %1 from a heap of %2 on. So a heap of %3 is worth the same as one of %4.</source>
        <translation>%2 個の山から先は、値が %1 ごとに繰り返すと証明されています。よって %3 個の山は %4 個の山と同じ値です。</translation>
    </message>
    <message>
        <source>The rules do not allow taking a whole heap of %1.</source>
        <translation>%1 個の山を丸ごと取ることはルールで許されていません。</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving one heap.</source>
        <translation>%1 個取って山を 1 つ残すことはルールで許されていません。</translation>
    </message>
    <message>
        <source>The two heaps must differ in size.</source>
        <translation>2 つの山の大きさは異なっていなければなりません。</translation>
    </message>
    <message>
        <source>The rules do not allow splitting a heap without taking from it.</source>
        <translation>何も取らずに山を分けることはルールで許されていません。</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving two heaps.</source>
        <translation>%1 個取って山を 2 つ残すことはルールで許されていません。</translation>
    </message>
    <message>
        <source>the winning moves are not all counted</source>
        <translation>必勝手をまだ数え終えていません</translation>
    </message>
    <message>
        <source>a table holds SG values only up to 65535</source>
        <translation>表に入る SG 値は 65535 までです</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving three heaps.</source>
        <translation>%1 個取って 3 つの山を残す手は、ルールにありません。</translation>
    </message>
    <message>
        <source>Heap %1: split into %2, %3 and %4</source>
        <translation>山 %1：%2 個と %3 個と %4 個に分ける</translation>
    </message>
    <message>
        <source>Heap %1: take %2, leave %3, %4 and %5</source>
        <translation>山 %1：%2 個取って %3 個と %4 個と %5 個残す</translation>
    </message>
    <message>
        <source>The values are proved to rise by %1 every %2 from a heap of %3 on. So a heap of %4 is worth %5 more than one of %6.</source>
        <translation>大きさ %3 の山から先は、値が %2 ごとに %1 ずつ増えることが証明されています。よって大きさ %4 の山の値は、大きさ %6 の山より %5 大きくなります。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start from the end: find who ends ahead when one move is left, then two, and so on.</source>
        <translation>終わりから考えましょう。残り 1 手のとき、次に 2 手のとき、と順にどちらが上回るかを調べます。</translation>
    </message>
    <message>
        <source>Start from the end: find the positions in which the rules name a winner.</source>
        <translation>終わりから考えましょう。ルールで勝者が決まる局面を探します。</translation>
    </message>
    <message>
        <source>Start from the end: here a player who has no move has won.</source>
        <translation>終わりから考えましょう。ここでは、打つ手のない人の勝ちです。</translation>
    </message>
    <message>
        <source>Start from the end: a player who has no move has lost.</source>
        <translation>終わりから考えましょう。打つ手のない人の負けです。</translation>
    </message>
    <message>
        <source>The mark P goes on %1 of the %2 positions.</source>
        <translation>P がつくのは、%2 個の局面のうち %1 個です。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Write the heaps in binary, one below the other, and see which columns have an odd number of ones.</source>
        <translation>山の大きさを 2 進法で縦に並べ、1 が奇数個ある桁を探しましょう。</translation>
    </message>
    <message>
        <source>Find the SG value of each part alone, and then take their nim-sum.</source>
        <translation>各部分だけの SG 値を求め、それらのニム和をとりましょう。</translation>
    </message>
    <message>
        <source>Find the value of each part alone, and then add them up.</source>
        <translation>各部分だけの値を求め、それらを足しましょう。</translation>
    </message>
    <message>
        <source>By itself, %1 has the value %2.</source>
        <translation>%1 だけなら、値は %2 です。</translation>
    </message>
    <message>
        <source>%1&apos;s move “%2” leaves the value %3.</source>
        <translation>%1 の手「%2」の後の値は %3 です。</translation>
    </message>
    <message>
        <source>Here is one move to rule out.</source>
        <translation>候補から外せる手を 1 つ示します。</translation>
    </message>
    <message>
        <source>Winning moves: %1 out of %2.</source>
        <translation>必勝手: %2 通り中 %1 通り。</translation>
    </message>
    <message>
        <source>There is a winning move in %1.</source>
        <translation>%1 に必勝手があります。</translation>
    </message>
    <message>
        <source>The SG value is the least of 0, 1, 2, … that no move leads to.</source>
        <translation>SG 値は、0, 1, 2, … のうち、どの手でも行けない最小のものです。</translation>
    </message>
    <message>
        <source>Find the best value that Alice can move to, and the best for Bob. The position&apos;s value is {Alice&apos;s | Bob&apos;s}, made as simple as it can be.</source>
        <translation>Alice が行ける最善の値と、Bob の最善の値を求めましょう。局面の値は {Alice の値 | Bob の値} をできるだけ簡単にしたものです。</translation>
    </message>
    <message>
        <source>A move wins if it leaves a position that the other player, moving next, loses.</source>
        <translation>次に打つ相手が負ける局面を残す手が、必勝手です。</translation>
    </message>
    <message>
        <source>Ask twice who wins: if Alice starts, and if Bob starts. L is Alice both times, R is Bob both times, N is whoever starts, and P is whoever does not.</source>
        <translation>Alice が先手のときと Bob が先手のときの、2 回勝者を考えます。どちらも Alice なら L、どちらも Bob なら R、先手なら N、後手なら P です。</translation>
    </message>
    <message>
        <source>A position is N if some move leads to a P, and P if every move leads to an N. Those that are left at the end are D.</source>
        <translation>P へ行く手があれば N、どの手も N へ行くなら P です。最後まで残った局面は D です。</translation>
    </message>
    <message>
        <source>A position is N if some move leads to a P, and P if every move leads to an N.</source>
        <translation>P へ行く手があれば N、どの手も N へ行くなら P です。</translation>
    </message>
    <message>
        <source>“%1” ends the game in a draw.</source>
        <translation>「%1」でゲームは引き分けに終わります。</translation>
    </message>
    <message>
        <source>“%1” ends the game, and %2 wins.</source>
        <translation>「%1」でゲームが終わり、%2 の勝ちです。</translation>
    </message>
    <message>
        <source>After “%1”, %2 can hold a draw with “%3”.</source>
        <translation>「%1」の後、%2 は「%3」で引き分けにできます。</translation>
    </message>
    <message>
        <source>After “%1”, %2 answers with “%3”, and can then force a win.</source>
        <translation>「%1」の後、%2 は「%3」と応じ、必ず勝てます。</translation>
    </message>
    <message>
        <source>Both players have the same moves here, so the answer is an SG value: 0, 1, 2 and so on.</source>
        <translation>ここでは両者の手が同じなので、答えは 0, 1, 2 などの SG 値です。</translation>
    </message>
    <message>
        <source>Some move leads to that value, and a move always changes the value.</source>
        <translation>その値へ行く手がありますが、手を打てば値は必ず変わります。</translation>
    </message>
    <message>
        <source>Take that away from this position, and whoever starts wins. If they were equal, whoever starts would lose.</source>
        <translation>この局面からそれを引くと、先手の勝ちになります。等しければ先手の負けになるはずです。</translation>
    </message>
    <message>
        <source>The position is better than that for Alice, so its value is greater.</source>
        <translation>この局面はそれより Alice に有利なので、値はもっと大きいです。</translation>
    </message>
    <message>
        <source>The position is better than that for Bob, so its value is less.</source>
        <translation>この局面はそれより Bob に有利なので、値はもっと小さいです。</translation>
    </message>
    <message>
        <source>That would need a move to each smaller value, and one of those is missing.</source>
        <translation>そのためには、より小さい値すべてに 1 手で行ける必要がありますが、行けないものがあります。</translation>
    </message>
</context>
<context>
    <name>Illegal</name>
    <message>
        <source>There is nothing to take there.</source>
        <translation>そこには取れるものがありません。</translation>
    </message>
    <message>
        <source>A move takes at least 1, and there are only %1.</source>
        <translation>1 手で 1 個以上取ります。そこには %1 個しかありません。</translation>
    </message>
    <message>
        <source>The rules of this game do not give %1 that move.</source>
        <translation>このゲームのルールでは、%1 はその手を打てません。</translation>
    </message>
    <message>
        <source>A split must leave two heaps, and there are only %1 counters.</source>
        <translation>分割では山を 2 つ残す必要がありますが、石は %1 個しかありません。</translation>
    </message>
    <message>
        <source>There are only %1 counters, which is too few to leave those three heaps.</source>
        <translation>%1 個しかないので、その 3 つの山は残せません。</translation>
    </message>
</context>
<context>
    <name>Impartial</name>
    <message>
        <source>Either player may make any move that the rules below give to Alice or to Bob.</source>
        <translation>下のルールで Alice または Bob に許された手は、どちらのプレイヤーも指せます。</translation>
    </message>
    <message>
        <source>Impartial %1</source>
        <translation>不偏版%1</translation>
    </message>
    <message>
        <source>%1 Here, though, either player may make either&apos;s move.</source>
        <translation>%1 ただし、ここではどちらのプレイヤーも双方の手を指せます。</translation>
    </message>
    <message>
        <source>%1 may make either player&apos;s move here, but neither has that one.</source>
        <translation>%1 はどちらのプレイヤーの手も指せますが、その手はどちらにもありません。</translation>
    </message>
    <message>
        <source>%1, played impartially</source>
        <translation>%1（不偏版）</translation>
    </message>
    <message>
        <source>%1 is won on points, so it has no impartial version</source>
        <translation>%1 は得点で勝敗が決まるので、不偏版はありません</translation>
    </message>
    <message>
        <source>the rules of %1 say who wins, so it has no impartial version</source>
        <translation>%1 はルールが勝者を決めるので、不偏版はありません</translation>
    </message>
    <message>
        <source>play in %1 may never end, so it has no impartial version</source>
        <translation>%1 は終わらないことがあるので、不偏版はありません</translation>
    </message>
    <message>
        <source>a value has no impartial version, because that depends on a game&apos;s moves; write a game, as in impartial(domineering(3x4))</source>
        <translation>不偏版はゲームの手によって決まるので、値には不偏版がありません。impartial(domineering(3x4)) のようにゲームを書いてください</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>there is no position in it</source>
        <translation>局面が含まれていません</translation>
    </message>
    <message>
        <source>A table of stones: one row or one column</source>
        <translation>石の表：1 行または 1 列</translation>
    </message>
    <message>
        <source>A table of coins: a gold and a silver column</source>
        <translation>コインの表：金貨の列と銀貨の列</translation>
    </message>
    <message>
        <source>Judge input: UVa 1378</source>
        <translation>ジャッジ入力：UVa 1378</translation>
    </message>
    <message>
        <source>Judge input: HNOI2007</source>
        <translation>ジャッジ入力：HNOI2007</translation>
    </message>
    <message>
        <source>Judge input: coins</source>
        <translation>ジャッジ入力：coins</translation>
    </message>
    <message>
        <source>A position in the notation</source>
        <translation>記法で書いた局面</translation>
    </message>
    <message>
        <source>A graph for %1</source>
        <translation>%1 のグラフ</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>a count in ASCII digits</source>
        <translation>半角数字の個数</translation>
    </message>
    <message>
        <source>nothing after the number</source>
        <translation>数だけの入力</translation>
    </message>
    <message>
        <source>expected %1, found the end of the input</source>
        <translation>入力が途中で終わっています。必要なもの：%1</translation>
    </message>
    <message>
        <source>expected %1, found &quot;%2&quot;</source>
        <translation>「%2」は使えません。ここに必要なもの：%1</translation>
    </message>
    <message>
        <source>a count of 0 or more</source>
        <translation>0 以上の個数</translation>
    </message>
    <message>
        <source>a count of at most %1</source>
        <translation>%1 以下の個数</translation>
    </message>
    <message>
        <source>a whole number in plain digits</source>
        <translation>数字だけで書いた整数</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; name its encoding, such as GBK, CP1252 or UTF-16LE</source>
        <translation>UTF-8 のテキストではありません。GBK、CP1252、UTF-16LE のように文字コードを指定してください</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;; &quot;iconv -l&quot; lists the names</source>
        <translation>「%1」は不明な文字コードです。名前の一覧は「iconv -l」で表示できます</translation>
    </message>
    <message>
        <source>this is not %1 text</source>
        <translation>%1 のテキストではありません</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;; name a code page, such as CP936</source>
        <translation>文字コード &quot;%1&quot; は不明です。CP932 などのコードページを指定してください</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>the end of the input after the closing 0</source>
        <translation>入力の終わり（終端の 0 の後）</translation>
    </message>
    <message>
        <source>the end of the input after the last case</source>
        <translation>入力の終わり（最後のケースの後）</translation>
    </message>
    <message>
        <source>the end of the input after the last bag</source>
        <translation>入力の終わり（最後の袋の後）</translation>
    </message>
    <message>
        <source>at most %1 cases can be imported; nimscope-cli solves any number</source>
        <translation>インポートできるのは %1 ケースまでです。nimscope-cli ならいくつでも解けます</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>the odd stone, which counts</source>
        <translation>余りの石（数える）</translation>
    </message>
    <message>
        <source>blue: %1</source>
        <translation>青：%1</translation>
    </message>
    <message>
        <source>red: %1</source>
        <translation>赤：%1</translation>
    </message>
    <message>
        <source>green: both</source>
        <translation>緑：両者</translation>
    </message>
    <message>
        <source>has a winning move</source>
        <translation>必勝手あり</translation>
    </message>
    <message>
        <source>one winning move</source>
        <translation>必勝手の一例</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>reserved for %1</source>
        <translation>%1 専用</translation>
    </message>
    <message>
        <source>Alice wins</source>
        <translation>Alice の勝ち</translation>
    </message>
    <message>
        <source>Bob wins</source>
        <translation>Bob の勝ち</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>手番の側の勝ち</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>手番の側の負け</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>poisoned</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>%1: may jump</source>
        <translation>%1: 跳べる</translation>
    </message>
    <message>
        <source>%1: may not jump</source>
        <translation>%1: 跳べない</translation>
    </message>
</context>
<context>
    <name>Konane</name>
    <message>
        <source>Konane</source>
        <translation>コナネ</translation>
    </message>
    <message>
        <source>On your turn, jump one of your stones over an opposing stone beside, above or below it, onto an empty square. That stone is removed. You may go on jumping in the same direction, but you may not turn.</source>
        <translation>自分の番では、自分の石を 1 つ、上下左右の隣にある相手の石を跳び越えて空きマスへ動かします。跳び越えられた石は取り除かれます。同じ向きには続けて跳べますが、曲がることはできません。</translation>
    </message>
    <message>
        <source>Jump opposing stones in one straight line, and remove them; Alice has the round ones.</source>
        <translation>一直線に相手の石を跳び越えて取り除きます。丸い石が Alice のものです。</translation>
    </message>
    <message>
        <source>%1 must jump a round blue stone over a square red one, to an empty square.</source>
        <translation>%1 は青い丸石で赤い四角の石を跳び越え、空きマスへ動かす必要があります。</translation>
    </message>
    <message>
        <source>%1 must jump a square red stone over a round blue one, to an empty square.</source>
        <translation>%1 は赤い四角の石で青い丸石を跳び越え、空きマスへ動かす必要があります。</translation>
    </message>
    <message>
        <source>Konane on a %1 × n board, less two stones in the middle</source>
        <translation>中央の石を 2 つ除いた %1 × n の盤のコナネ</translation>
    </message>
</context>
<context>
    <name>Lasker</name>
    <message>
        <source>Lasker&apos;s Nim</source>
        <translation>ラスカーのニム</translation>
    </message>
    <message>
        <source>On your turn, take one or more counters from one heap, or split one heap in two without taking any.</source>
        <translation>手番では、1 つの山から石を 1 個以上取るか、何も取らずに 1 つの山を 2 つに分けます。</translation>
    </message>
    <message>
        <source>A move takes counters or splits a heap, but not both.</source>
        <translation>1 手でできるのは、取るか分けるかのどちらか一方です。</translation>
    </message>
    <message>
        <source>Take any number of counters from one heap, or split a heap in two.</source>
        <translation>1 つの山から石を好きなだけ取るか、1 つの山を 2 つに分けます。</translation>
    </message>
</context>
<context>
    <name>Loopy</name>
    <message>
        <source>A loopy value</source>
        <translation>ループのある値</translation>
    </message>
    <message>
        <source>In {A | B}, Alice may move to A, and Bob to B. The option “pass” is a move that leaves the value as it is.</source>
        <translation>{A | B} では、Alice は A へ、Bob は B へ進めます。選択肢「pass」は、値をそのままにする手です。</translation>
    </message>
    <message>
        <source>Only Alice may pass in “on”, only Bob in “off”, and both in “dud”. In “over”, Alice may move to 0 and Bob may pass. In “under”, it is the other way round.</source>
        <translation>「on」では Alice だけが、「off」では Bob だけが、「dud」では両者がパスできます。「over」では、Alice は 0 へ進め、Bob はパスできます。「under」ではその逆です。</translation>
    </message>
    <message>
        <source>A letter before a brace names that position, so that a move can lead back to it.</source>
        <translation>波かっこの前の文字はその局面の名前で、そこへ戻る手を書くのに使います。</translation>
    </message>
    <message>
        <source>Pass in %1</source>
        <translation>%1 でパスする</translation>
    </message>
    <message>
        <source>no stopper found for its onside or offside</source>
        <translation>オンサイドまたはオフサイドに等しいストッパーが見つかりません</translation>
    </message>
    <message>
        <source>too large for its value to be found</source>
        <translation>大きすぎて値を求められません</translation>
    </message>
    <message>
        <source>these cannot be compared, as no stopper was found for an onside or offside</source>
        <translation>オンサイドまたはオフサイドに等しいストッパーが見つからないため、比較できません</translation>
    </message>
    <message>
        <source>this loopy game would pass its limit of %1 positions or %2 moves</source>
        <translation>このループのあるゲームは、局面 %1 個または手 %2 個の上限を超えます</translation>
    </message>
    <message>
        <source>&quot;pass&quot; or a label must stand alone as an option in braces, as in {0|pass}</source>
        <translation>&quot;pass&quot; やラベルは、{0|pass} のように、波かっこの中に単独の選択肢として書いてください</translation>
    </message>
    <message>
        <source>in s &amp; t, both must be stoppers, and s must be at least t</source>
        <translation>s &amp; t では、どちらもストッパーで、s は t 以上でなければなりません</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; is used for two games</source>
        <translation>ラベル &quot;%1&quot; が 2 つのゲームに使われています</translation>
    </message>
    <message>
        <source>this loopy game would take more than %1 characters to write</source>
        <translation>このループのあるゲームを書くには %1 文字より多く必要です</translation>
    </message>
    <message>
        <source>Move to one of your options, or pass if that is one of them.</source>
        <translation>自分の選択肢の 1 つへ動きます。パスが選択肢にあれば、パスもできます。</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>the row of %1</source>
        <translation>%1 のある列</translation>
    </message>
    <message>
        <source>%1, firm</source>
        <translation>%1（安定）</translation>
    </message>
    <message>
        <source>%1, fickle</source>
        <translation>%1（不安定）</translation>
    </message>
    <message>
        <source>The nim-sum is %1, so the player to move loses.</source>
        <translation>ニム和は %1 なので、手番の側が負けます。</translation>
    </message>
    <message>
        <source>The nim-sum is %1, so the player to move wins.</source>
        <translation>ニム和は %1 なので、手番の側が勝ちます。</translation>
    </message>
    <message>
        <source>Here no heap is larger than 1, so the outcome is the opposite of normal play&apos;s.</source>
        <translation>ここには 1 より大きい山がないので、勝敗は正規形の逆になります。</translation>
    </message>
    <message>
        <source>Here just one heap is larger than 1, so this is the move at which the two part. Lower that heap to 1 or 0, and leave an odd number of heaps of 1.</source>
        <translation>ここでは 1 より大きい山が 1 つだけなので、この手で正規形と分かれます。その山を 1 か 0 に減らし、大きさ 1 の山を奇数個残します。</translation>
    </message>
    <message>
        <source>Here two or more heaps are larger than 1, so the winning moves are those of normal play.</source>
        <translation>ここでは 1 より大きい山が 2 つ以上あるので、必勝手は正規形と同じです。</translation>
    </message>
    <message>
        <source>Where misère play parts from normal play</source>
        <translation>逆形が正規形と分かれるところ</translation>
    </message>
    <message>
        <source>Once no heap is larger than 1, every move is forced. An odd number of heaps then loses, as the player to move must take the last counter.</source>
        <translation>1 より大きい山がなくなると、手に選択の余地はありません。山が奇数個なら、手番の側が最後の 1 個を取ることになり、負けます。</translation>
    </message>
    <message>
        <source>Until then, move to the nim-sum 0, as in normal play. That never leaves just one large heap, so it is you who will lower the last one.</source>
        <translation>それまでは、正規形と同じくニム和を 0 にします。そうすれば大きい山が 1 つだけ残ることはないので、最後の大きい山を減らすのは自分になります。</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>この局面</translation>
    </message>
    <message>
        <source>These games are tame</source>
        <translation>これらのゲームは従順です</translation>
    </message>
    <message>
        <source>Each game here, and all that can follow it, plays like a position of misère Nim. Such games are called tame.</source>
        <translation>ここにある各ゲームとその後に現れる局面は、どれも逆形ニムの局面と同じように振る舞います。このようなゲームを従順（tame）といいます。</translation>
    </message>
    <message>
        <source>A fickle game plays like heaps of 1. A firm game plays like Nim with a larger heap.</source>
        <translation>不安定（fickle）なゲームは大きさ 1 の山の集まりのように、安定（firm）なゲームはより大きい山のあるニムのように振る舞います。</translation>
    </message>
    <message>
        <source>Move to the nim-sum 0, as in normal play, if that leaves a firm game. If all the games would be fickle, move to the nim-sum 1 instead.</source>
        <translation>安定なゲームが残るなら、正規形と同じくニム和を 0 にします。すべてのゲームが不安定になるなら、代わりにニム和を 1 にします。</translation>
    </message>
    <message>
        <source>Here some game is firm, so the outcome is the same as in normal play.</source>
        <translation>ここには安定なゲームがあるので、勝敗は正規形と同じです。</translation>
    </message>
    <message>
        <source>Here all the games are fickle, so the outcome is the opposite of normal play&apos;s.</source>
        <translation>ここではすべてのゲームが不安定なので、勝敗は正規形の逆になります。</translation>
    </message>
    <message>
        <source>Multiply the heaps</source>
        <translation>山の元を掛け合わせる</translation>
    </message>
    <message>
        <source>Each heap has an element. The element of a sum is their product, shortened by the quotient&apos;s relations.</source>
        <translation>各山には元が対応します。和の元はそれらの積を、商の関係式で短くしたものです。</translation>
    </message>
    <message>
        <source>product</source>
        <translation>積</translation>
    </message>
    <message>
        <source>The misère quotient</source>
        <translation>逆形商</translation>
    </message>
    <message>
        <source>Some of these heaps play like no position of Nim, so a nim-sum cannot tell who wins.</source>
        <translation>これらの山にはニムのどの局面とも違う振る舞いをするものがあるので、ニム和では勝敗が分かりません。</translation>
    </message>
    <message>
        <source>But all sums of heaps up to %1 fall into %2 classes, and sums of one class can stand in for each other. These classes are the elements of the misère quotient.</source>
        <translation>しかし、大きさ %1 までの山の和はすべて %2 個の類に分かれ、同じ類の和は互いに置き換えられます。これらの類が逆形商の元です。</translation>
    </message>
    <message>
        <source>The P-portion</source>
        <translation>P 部分</translation>
    </message>
    <message>
        <source>The player to move loses in just these elements, which are called the P-portion: %1.</source>
        <translation>手番の側が負けるのは次の元だけで、これを P 部分といいます：%1。</translation>
    </message>
    <message>
        <source>The product %1 is in the P-portion, and no move leads to it again.</source>
        <translation>積 %1 は P 部分にあり、どの手でも P 部分には戻れません。</translation>
    </message>
    <message>
        <source>The product %1 is not in the P-portion, so the player to move wins.</source>
        <translation>積 %1 は P 部分にないので、手番の側が勝ちます。</translation>
    </message>
    <message>
        <source>A search of the moves</source>
        <translation>手の探索</translation>
    </message>
    <message>
        <source>Values from normal play do not tell who wins under misère play, so the moves were searched.</source>
        <translation>正規形の値からは逆形の勝敗は分からないので、手を探索しました。</translation>
    </message>
    <message>
        <source>A player wins if they cannot move, or can move to a position that the other player loses.</source>
        <translation>打てる手がないか、相手が負ける局面に進められれば勝ちです。</translation>
    </message>
    <message>
        <source>Positions examined: %1.</source>
        <translation>調べた局面の数：%1。</translation>
    </message>
    <message>
        <source>%1 has no move, and so wins by starting.</source>
        <translation>%1 には打てる手がないので、先手なら勝ちます。</translation>
    </message>
    <message>
        <source>Winning first moves for %1: %2 out of %3.</source>
        <translation>%1 の初手のうち必勝手：%3 手中 %2 手。</translation>
    </message>
    <message>
        <source>The genus</source>
        <translation>種数</translation>
    </message>
    <message>
        <source>The genus is %1: in any misère sum, this position can be replaced by a Nim heap of that size.</source>
        <translation>種数は %1 です。どの逆形の和でも、この局面はその大きさのニムの山に置き換えられます。</translation>
    </message>
    <message>
        <source>The genus is %1. First comes the SG value of normal play. After the ^ comes the misère value, which is the size of the Nim heap beside which the player to move loses. Any further values are for 1, 2, … more Nim heaps of 2.</source>
        <translation>種数は %1 です。最初の数は正規形の SG 値です。^ の次は逆形の値で、横に置くと手番の側が負けになるニムの山の大きさです。その後の値は、大きさ 2 のニムの山を 1 個、2 個、… と加えたときのものです。</translation>
    </message>
    <message>
        <source>The simplest game that equals it in every misère sum has the options %1.</source>
        <translation>どの逆形の和でもこれと等しい最も簡単なゲームの選択肢は %1 です。</translation>
    </message>
    <message>
        <source>genus %1</source>
        <translation>種数 %1</translation>
    </message>
    <message>
        <source>misère values need an impartial game whose state is one count, which %1 is not</source>
        <translation>逆形の値には状態が 1 つの数である不偏ゲームが必要ですが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>a table of misère values can run to %1</source>
        <translation>逆形の値の表は %1 までです</translation>
    </message>
    <message>
        <source>%1; the misère values are known up to %2</source>
        <translation>%1。逆形の値は %2 まで求まっています</translation>
    </message>
    <message>
        <source>play can return to an earlier position, so it may never end</source>
        <translation>以前の局面に戻れるため、対局が終わらないおそれがあります</translation>
    </message>
    <message>
        <source>a quotient needs an impartial game of heaps, which %1 is not</source>
        <translation>商には山を使う不偏ゲームが必要ですが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>a quotient can have heaps up to %1</source>
        <translation>商で扱える山の大きさは %1 までです</translation>
    </message>
    <message>
        <source>a quotient needs moves that make a heap smaller, and in %1 a move from %2 does not</source>
        <translation>商を求めるにはどの手も山を小さくする必要がありますが、%1 では %2 からの手がそうなっていません</translation>
    </message>
    <message>
        <source>%1; the quotient is verified to heap %2, where its size is %3</source>
        <translation>%1。商は大きさ %2 の山まで検証済みで、そこでの元の個数は %3 です</translation>
    </message>
</context>
<context>
    <name>Moore</name>
    <message>
        <source>Moore&apos;s Nim can have at most %1 heaps</source>
        <translation>ムーアのニムの山は最大 %1 個です</translation>
    </message>
    <message>
        <source>the most heaps in a move must be from 1 to %1</source>
        <translation>1 手で取れる山の数の上限は 1 から %1 までです</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim with k = %1</source>
        <translation>k = %1 のムーアのニム</translation>
    </message>
    <message>
        <source>On your turn, choose at least 1 and at most %1 of the heaps, and take one or more counters from each. The amounts may differ.</source>
        <translation>手番では、山を 1 個以上 %1 個以下選び、それぞれから 1 個以上の石を取ります。取る数は山ごとに違ってかまいません。</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim</source>
        <translation>ムーアのニム</translation>
    </message>
    <message>
        <source>Most heaps in a move</source>
        <translation>1 手で取れる山の数</translation>
    </message>
    <message>
        <source>Take any counters from up to %1 of the heaps at once.</source>
        <translation>一度に %1 個までの山から、好きなだけ石を取ります。</translation>
    </message>
    <message>
        <source>%1 =</source>
        <translation>%1 =</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>1 の数</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>余り</translation>
    </message>
    <message>
        <source>These are the columns from %1 down to %2. Any higher ones have the remainder 0.</source>
        <translation>これは %1 から %2 までの桁です。それより上の桁の余りは 0 です。</translation>
    </message>
    <message>
        <source>%1 from heap %2</source>
        <translation>山 %2 から %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 個取る</translation>
    </message>
    <message>
        <source>A move takes from at least 1 and at most %1 of the heaps.</source>
        <translation>1 手では、1 個以上 %1 個以下の山から取ります。</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim has the SG value 0 exactly when, in binary, each column of its heaps has a multiple of %1 ones.</source>
        <translation>ムーアのニムの SG 値が 0 になるのは、山を 2 進法で書いたとき、どの桁も 1 の数が %1 の倍数であるときに限ります。</translation>
    </message>
    <message>
        <source>That holds in %1.</source>
        <translation>%1 ではそれが成り立ちます。</translation>
    </message>
    <message>
        <source>That fails in %1, so its value comes from its options.</source>
        <translation>%1 では成り立たないので、値は選択肢から決まります。</translation>
    </message>
    <message>
        <source>Add up each column</source>
        <translation>桁ごとに足す</translation>
    </message>
    <message>
        <source>Write the heaps in binary. Count the ones in each column, divide by %1, which is one more than the heaps in a move, and keep the remainder.</source>
        <translation>山を 2 進法で書きます。各桁の 1 の数を、1 手で取れる山の数より 1 大きい %1 で割り、余りを残します。</translation>
    </message>
    <message>
        <source>The heaps are balanced if every remainder is 0.</source>
        <translation>余りがすべて 0 なら、山は釣り合っています。</translation>
    </message>
    <message>
        <source>Always leave them balanced</source>
        <translation>いつも釣り合わせて渡す</translation>
    </message>
    <message>
        <source>Any move from balanced heaps spoils the highest column that it changes. That column loses at least 1 of its ones, and at most %1.</source>
        <translation>釣り合った山からは、どの手も、変える最上位の桁を崩します。その桁の 1 は 1 個以上 %1 個以下減るからです。</translation>
    </message>
    <message>
        <source>The game ends balanced, so the player who keeps it so takes the last counter.</source>
        <translation>ゲームは釣り合った形で終わるので、釣り合いを保つ側が最後の石を取ります。</translation>
    </message>
    <message>
        <source>These heaps are balanced. %1 is to move, and loses.</source>
        <translation>この山は釣り合っています。手番の %1 の負けです。</translation>
    </message>
    <message>
        <source>These heaps are not balanced. %1 is to move, and wins.</source>
        <translation>この山は釣り合っていません。手番の %1 の勝ちです。</translation>
    </message>
    <message>
        <source>That leaves the heaps balanced.</source>
        <translation>これで山は釣り合います。</translation>
    </message>
    <message>
        <source>That leaves a remainder that is not 0.</source>
        <translation>これでは 0 でない余りが残ります。</translation>
    </message>
    <message>
        <source>Unbalanced heaps can be mended from the highest column down. Once a heap has been lowered, its later digits can be anything. Use those first, and lower another heap only if they are too few. That never takes more than %1.</source>
        <translation>釣り合っていない山は、上の桁から順に直せます。一度減らした山の下の桁は自由に選べます。まずそれを使い、足りないときだけ別の山を減らします。必要な山は %1 個を超えません。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>no chapter has the name %1 now</source>
        <translation>%1 という名前の章はもうありません</translation>
    </message>
    <message>
        <source>a named position has changed, so press Enter in this bar to work the terms out afresh</source>
        <translation>名前の付いた局面が変わりました。この欄で Enter を押すと、式を計算し直します</translation>
    </message>
    <message>
        <source>the chapter “%1” already has the name %2</source>
        <translation>章「%1」にすでに %2 という名前が付いています</translation>
    </message>
    <message>
        <source>this position is made from one called %1, so it cannot have that name</source>
        <translation>この局面は %1 という局面から作られているので、その名前は付けられません</translation>
    </message>
    <message>
        <source>“%1” keeps its last position for now. Open that chapter to see why.</source>
        <translation>「%1」は当面、前の局面のままです。理由はその章を開くと分かります。</translation>
    </message>
    <message>
        <source>“%1” follows this position, so it starts again. Undo brings its moves back.</source>
        <translation>「%1」はこの局面に連動するので、最初からになります。「元に戻す」で手順が戻ります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: start with a letter from A to Z, and go on with letters, digits or _, at most %2 in all</source>
        <translation>「%1」は名前にできません。A から Z の文字で始め、文字、数字、_ を続けて、全部で %2 文字以内にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a game</source>
        <translation>「%1」はゲームの名前です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a meaning in the notation, where letter case does not matter</source>
        <translation>「%1」は記法の中ですでに意味を持っています（大文字と小文字は区別されません）</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Nim</source>
        <translation>ニム</translation>
    </message>
    <message>
        <source>On your turn, take one or more counters from one heap. You may take the whole heap.</source>
        <translation>手番では、1 つの山から石を 1 個以上取ります。山ごと全部取ってもかまいません。</translation>
    </message>
    <message>
        <source>Both players have the same moves. Who cannot move loses, so who takes the last counter wins.</source>
        <translation>打てる手は両者とも同じです。着手できなくなった方が負けなので、最後の石を取った方が勝ちです。</translation>
    </message>
    <message>
        <source>Take any number of counters from one heap.</source>
        <translation>1 つの山から石を好きなだけ取ります。</translation>
    </message>
</context>
<context>
    <name>NoGo</name>
    <message>
        <source>NoGo</source>
        <translation>NoGo</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue stones, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左）は青い丸石（x）、Bob（右）は赤い四角の石（o）を持ちます。</translation>
    </message>
    <message>
        <source>On your turn, lay one of your stones on an empty square. Stones of one colour that share a side form a block, and afterwards every block of either colour must still have an empty square beside it.</source>
        <translation>自分の番では、空きマスに自分の石を 1 つ置きます。辺で接する同じ色の石は 1 つの連になります。置いた後も、どちらの色のどの連にも隣に空きマスがなければなりません。</translation>
    </message>
    <message>
        <source>Lay a stone so that every block of stones keeps an empty square beside it; Alice has the round ones.</source>
        <translation>どの連にも隣に空きマスが残るように石を置きます。丸い石が Alice のものです。</translation>
    </message>
    <message>
        <source>Lay a blue stone on %1</source>
        <translation>%1 に青い石を置く</translation>
    </message>
    <message>
        <source>Lay a red stone on %1</source>
        <translation>%1 に赤い石を置く</translation>
    </message>
    <message>
        <source>%1 needs an empty square where a stone leaves every block an empty square beside it.</source>
        <translation>%1 は、置いてもすべての連の隣に空きマスが残るような空きマスを選ぶ必要があります。</translation>
    </message>
    <message>
        <source>NoGo %1 × n</source>
        <translation>NoGo %1 × n</translation>
    </message>
</context>
<context>
    <name>NodeKayles</name>
    <message>
        <source>Node Kayles</source>
        <translation>頂点ケイルズ</translation>
    </message>
    <message>
        <source>On your turn, pick a vertex. Remove it, together with its neighbours: all the vertices that an edge joins to it.</source>
        <translation>手番では、頂点を 1 つ選び、その隣（辺で結ばれたすべての頂点）と一緒に取り除きます。</translation>
    </message>
    <message>
        <source>Remove a vertex and all its neighbours.</source>
        <translation>頂点を 1 つ、その隣すべてと一緒に取り除きます。</translation>
    </message>
    <message>
        <source>Remove %1 and its neighbours</source>
        <translation>%1 とその隣を取り除く</translation>
    </message>
</context>
<context>
    <name>Northcott</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Alice&apos;s checker</source>
        <translation>Alice の駒</translation>
    </message>
    <message>
        <source>Bob&apos;s checker</source>
        <translation>Bob の駒</translation>
    </message>
    <message>
        <source>a row needs at least two squares, one for each checker</source>
        <translation>行には、駒 1 つにつき 1 マス、少なくとも 2 マスが必要です</translation>
    </message>
    <message>
        <source>each row needs one x and one o, but row %1 has %2 and %3</source>
        <translation>各行には x と o が 1 つずつ必要ですが、行 %1 には %2 個と %3 個あります</translation>
    </message>
    <message>
        <source>Northcott&apos;s game</source>
        <translation>ノースコット</translation>
    </message>
    <message>
        <source>Each row has one round checker of Alice&apos;s and one square checker of Bob&apos;s. On your turn, slide one of yours along its row, forwards or backwards. It cannot pass the other checker, or land on it.</source>
        <translation>各行に Alice の丸い駒と Bob の四角い駒が 1 つずつあります。手番では、自分の駒 1 つを行に沿って前か後ろへ滑らせます。相手の駒を越えたり、その上に止まったりはできません。</translation>
    </message>
    <message>
        <source>Slide one of your checkers either way along its row, without jumping.</source>
        <translation>自分の駒 1 つを、跳び越えずに行に沿ってどちらかへ滑らせます。</translation>
    </message>
    <message>
        <source>%1 back to %2</source>
        <translation>%1 から %2 へ後退</translation>
    </message>
    <message>
        <source>%1 on to %2</source>
        <translation>%1 から %2 へ前進</translation>
    </message>
    <message>
        <source>%1 has no checker there.</source>
        <translation>そこに %1 の駒はありません。</translation>
    </message>
    <message>
        <source>A checker slides along its row, and cannot pass the other one or land on it.</source>
        <translation>駒は行に沿って滑り、相手の駒を越えたり、その上に止まったりはできません。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>The Nim of the gaps</source>
        <translation>すき間のニム</translation>
    </message>
    <message>
        <source>The empty squares between the two checkers of a row are a heap of Nim: either player takes from it by moving forwards.</source>
        <translation>行の 2 つの駒の間の空きマスは、ニムの山です。どちらも前進することでそこから取ります。</translation>
    </message>
    <message>
        <source>Retreating does not help</source>
        <translation>後退は役に立たない</translation>
    </message>
    <message>
        <source>A retreat adds to a heap. The other player follows it by just as many squares, and the gaps are as they were.</source>
        <translation>後退すると山が増えます。相手が同じマス数だけ追えば、すき間は元に戻ります。</translation>
    </message>
    <message>
        <source>The one who retreats runs out of room behind, and the one who wins the Nim never needs to retreat. So that player wins the game, and it is never a draw.</source>
        <translation>後退する側はいずれ後ろがなくなり、ニムで勝つ側は後退する必要がありません。だからその側がこのゲームにも勝ち、引き分けにはなりません。</translation>
    </message>
    <message>
        <source>boxed: the gaps</source>
        <translation>枠: すき間</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>&quot;,&quot; or &quot;)&quot;</source>
        <translation>「,」または「)」</translation>
    </message>
    <message>
        <source>a game such as stones(1,0,2), or a value such as 3/4</source>
        <translation>stones(1,0,2) のようなゲームか 3/4 のような値</translation>
    </message>
    <message>
        <source>unknown ruleset &quot;%1&quot;; expected one of: %2</source>
        <translation>ルールセット「%1」は不明です。次のいずれかを指定してください：%2</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (a row of piles is written stones(1,0,2))</source>
        <translation>項の間の「+」または「-」（山の列は stones(1,0,2) と書きます）</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms</source>
        <translation>項の間の「+」または「-」</translation>
    </message>
    <message>
        <source>a value such as 3/4</source>
        <translation>3/4 のような値</translation>
    </message>
    <message>
        <source>the name of a ruleset: %1</source>
        <translation>ルールセット名（%1）</translation>
    </message>
    <message>
        <source>nothing after the name of the ruleset</source>
        <translation>ルールセット名だけの入力</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1（列 %2）</translation>
    </message>
    <message>
        <source>pile %1 of row %2</source>
        <translation>列 %2 の山 %1</translation>
    </message>
    <message>
        <source>pile %1</source>
        <translation>山 %1</translation>
    </message>
    <message>
        <source>bag %1</source>
        <translation>袋 %1</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>山 %1</translation>
    </message>
    <message>
        <source>term %1</source>
        <translation>項 %1</translation>
    </message>
    <message>
        <source>a value is written as a fraction such as 3/4, without a decimal point</source>
        <translation>値は小数点を使わず、3/4 のような分数で書きます</translation>
    </message>
    <message>
        <source>a denominator</source>
        <translation>分母</translation>
    </message>
    <message>
        <source>a denominator that is a power of two</source>
        <translation>2 の累乗の分母</translation>
    </message>
    <message>
        <source>an amount of 1 or more</source>
        <translation>1 以上の個数</translation>
    </message>
    <message>
        <source>a set can have at most %1 amounts, each at most %2</source>
        <translation>集合の要素は %1 個までで、それぞれ %2 以下です</translation>
    </message>
    <message>
        <source>&quot;[&quot; and the game&apos;s parameters, as in %1</source>
        <translation>「[」とゲームのパラメーター（例：%1）</translation>
    </message>
    <message>
        <source>parameters such as %1</source>
        <translation>%1 のようなパラメーター</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>組 %1</translation>
    </message>
    <message>
        <source>coin %1 of row %2</source>
        <translation>列 %2 のコイン %1</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>コイン %1</translation>
    </message>
    <message>
        <source>this takes a while to work out, so press Enter when it is complete</source>
        <translation>計算に少し時間がかかるので、入力し終えたら Enter を押してください</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>盤 %1：%2</translation>
    </message>
    <message>
        <source>Drawing %1: %2</source>
        <translation>図形 %1：%2</translation>
    </message>
    <message>
        <source>cake %1</source>
        <translation>ケーキ %1</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>盤 %1</translation>
    </message>
    <message>
        <source>drawing %1</source>
        <translation>図形 %1</translation>
    </message>
    <message>
        <source>a power needs a game such as ^ or v, and an exponent of 1 or more</source>
        <translation>累乗には ^ や v のようなゲームと、1 以上の指数が必要です</translation>
    </message>
    <message>
        <source>&quot;,&quot;, &quot;|&quot; or &quot;}&quot;</source>
        <translation>「,」「|」「}」のどれか</translation>
    </message>
    <message>
        <source>&quot;|&quot; between Left&apos;s options and Right&apos;s</source>
        <translation>左と右の選択肢の間の「|」</translation>
    </message>
    <message>
        <source>two runs of bars are equally long; make the main one longer, as in {3||2|1}</source>
        <translation>同じ長さの縦線が 2 か所あります。{3||2|1} のように、主となる方を長くしてください</translation>
    </message>
    <message>
        <source>&quot;,&quot; and another count, as this game has %1</source>
        <translation>「,」と次の個数（このゲームの個数は %1 個です）</translation>
    </message>
    <message>
        <source>&quot;)&quot;, as this game has just %1 counts</source>
        <translation>「)」（このゲームの個数は %1 個だけです）</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状態 %1</translation>
    </message>
    <message>
        <source>this game has no value that could stand inside another</source>
        <translation>このゲームには、ほかの値の中に書ける値がありません</translation>
    </message>
    <message>
        <source>press Enter in this bar to use what you have typed</source>
        <translation>入力した内容を使うには、この欄で Enter を押してください</translation>
    </message>
    <message>
        <source>this sum would hold two different games that are both called %1</source>
        <translation>この和には、どちらも %1 という名前の異なるゲームが 2 つ入ってしまいます</translation>
    </message>
    <message>
        <source>%1 cannot be used here, because it would then be made from itself</source>
        <translation>%1 が自分自身から作られることになるので、ここでは使えません</translation>
    </message>
    <message>
        <source>copies and names can add at most %1 counts, squares and edges</source>
        <translation>複製と名前で増やせる個数、マス、辺は最大 %1 です</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; the named positions are %2, and the games are: %3</source>
        <translation>「%1」という名前はありません。名前の付いた局面は %2、ゲームは %3 です</translation>
    </message>
    <message>
        <source>a term can be copied at most %1 times</source>
        <translation>1 つの項を複製できるのは最大 %1 回です</translation>
    </message>
    <message>
        <source>Cool needs a temperature that is a number above -1, and %1 is not</source>
        <translation>Cool の温度は -1 より大きい数でなければなりませんが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>AtomicWeight needs an all-small game, in which a player can move whenever the other can, and %1 is not one</source>
        <translation>AtomicWeight には全微小ゲーム（一方が指せるときは必ず他方も指せるゲーム）が必要ですが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>NimProduct needs nimbers such as *3, and %1 is not one</source>
        <translation>NimProduct には *3 のようなニム数が必要ですが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, as in %2</source>
        <translation>「%1」（例：%2）</translation>
    </message>
    <message>
        <source>an operator needs a game that must end, and this one is loopy</source>
        <translation>演算子には必ず終わるゲームが必要ですが、これにはループがあります</translation>
    </message>
    <message>
        <source>the name of a ruleset (a code is written octal[0.137])</source>
        <translation>ルールセット名（コードは octal[0.137] と書きます）</translation>
    </message>
    <message>
        <source>unknown ruleset &quot;%1&quot;; did you mean %2?</source>
        <translation>ルールセット「%1」は不明です。%2 のことですか？</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (an operator is written Cool(G,1) or Ordinal(G,H))</source>
        <translation>項の間の「+」または「-」（演算子は Cool(G,1) や Ordinal(G,H) と書きます）</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (copies are written 5*G, and a sum with * is G + *)</source>
        <translation>項の間の「+」または「-」（複製は 5*G、* との和は G + * と書きます）</translation>
    </message>
    <message>
        <source>operators can be nested at most %1 deep</source>
        <translation>演算子の入れ子は最大 %1 段です</translation>
    </message>
    <message>
        <source>bar %1</source>
        <translation>板 %1</translation>
    </message>
    <message>
        <source>Bar %1: %2</source>
        <translation>板 %1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>staircase %1</source>
        <translation>階段 %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>組 %1</translation>
    </message>
    <message>
        <source>strip %1</source>
        <translation>帯 %1</translation>
    </message>
    <message>
        <source>an amount of %1 or more</source>
        <translation>%1 以上の個数</translation>
    </message>
</context>
<context>
    <name>Octal</name>
    <message>
        <source>Take %1, but only if that is the whole heap.</source>
        <translation>%1 個取る（それが山の全部である場合のみ）。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap.</source>
        <translation>%1 個取り、山を 1 つ残す。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or nothing.</source>
        <translation>%1 個取り、山を 1 つ残すか何も残さない。</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into two heaps.</source>
        <translation>%1 個取り、残りを 2 つの山に分ける。</translation>
    </message>
    <message>
        <source>Take %1, leaving two heaps or nothing.</source>
        <translation>%1 個取り、山を 2 つ残すか何も残さない。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or two.</source>
        <translation>%1 個取り、山を 1 つか 2 つ残す。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap, two heaps or nothing.</source>
        <translation>%1 個取り、山を 1 つか 2 つ残すか、何も残さない。</translation>
    </message>
    <message>
        <source>On your turn, do one of these to one heap:</source>
        <translation>手番では、1 つの山に次のどれかを行います。</translation>
    </message>
    <message>
        <source>Split it into two heaps, taking nothing.</source>
        <translation>何も取らずに 2 つの山に分ける。</translation>
    </message>
    <message>
        <source>This code allows no move at all.</source>
        <translation>このコードでは手が 1 つもありません。</translation>
    </message>
    <message>
        <source>a code can have at most %1 digits after its point</source>
        <translation>コードの小数点以下は %1 桁までです</translation>
    </message>
    <message>
        <source>Octal game %1</source>
        <translation>8 進ゲーム %1</translation>
    </message>
    <message>
        <source>Octal game</source>
        <translation>8 進ゲーム</translation>
    </message>
    <message>
        <source>Octal code</source>
        <translation>8 進コード</translation>
    </message>
    <message>
        <source>This is the octal game %1.</source>
        <translation>これは 8 進ゲーム %1 です。</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>ケイルズ</translation>
    </message>
    <message>
        <source>Each heap is a row of pins. On your turn, knock down one pin, or two that stand side by side. That may split the row in two.</source>
        <translation>各山はピンの列です。手番では 1 本、または隣り合う 2 本を倒します。列が 2 つに分かれることもあります。</translation>
    </message>
    <message>
        <source>Dawson&apos;s Kayles</source>
        <translation>Dawson ケイルズ</translation>
    </message>
    <message>
        <source>Each heap is a row of pins. On your turn, knock down exactly two that stand side by side. That may split the row in two.</source>
        <translation>各山はピンの列です。手番では隣り合うちょうど 2 本を倒します。列が 2 つに分かれることもあります。</translation>
    </message>
    <message>
        <source>Treblecross</source>
        <translation>トレブルクロス</translation>
    </message>
    <message>
        <source>On your turn, take exactly three neighbouring counters from one heap. That may split it in two.</source>
        <translation>手番では、1 つの山から隣り合うちょうど 3 個の石を取ります。山が 2 つに分かれることもあります。</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>オフィサーズ</translation>
    </message>
    <message>
        <source>On your turn, take one counter from a heap, and leave the rest as one heap or two. The last counter of a heap may not be taken.</source>
        <translation>手番では山から石を 1 個取り、残りを 1 つか 2 つの山にします。山の最後の 1 個は取れません。</translation>
    </message>
    <message>
        <source>Grundy&apos;s game</source>
        <translation>Grundy ゲーム</translation>
    </message>
    <message>
        <source>On your turn, split one heap into two of different sizes. Nothing is taken.</source>
        <translation>手番では、1 つの山を大きさの異なる 2 つに分けます。石は取りません。</translation>
    </message>
    <message>
        <source>row of %1</source>
        <translation>%1 マスの列</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>対応する列なし</translation>
    </message>
    <message>
        <source>On paper, Treblecross is played on a row of cells, and whoever first makes three crosses side by side wins. An empty row of n cells is the heap n + 2. So treblecross(6) is a row of 4, and a row of 6 is treblecross(8).</source>
        <translation>紙の上のトレブルクロスは 1 列のマスで遊び、先に × を 3 つ並べた方が勝ちです。空の n マスの列は大きさ n + 2 の山にあたります。したがって treblecross(6) は 4 マスの列で、6 マスの列は treblecross(8) です。</translation>
    </message>
    <message>
        <source>Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, or an amount in %3 and leave two.</source>
        <translation>大きさが %1 のどれかの山を丸ごと取るか、%2 のどれかの個数を取って山を 1 つ残すか、%3 のどれかの個数を取って 2 つ残します。</translation>
    </message>
    <message>
        <source>Knock down one pin, or two that stand side by side.</source>
        <translation>ピンを 1 本、または隣り合う 2 本を倒します。</translation>
    </message>
    <message>
        <source>Knock down exactly two pins that stand side by side.</source>
        <translation>隣り合うピンをちょうど 2 本倒します。</translation>
    </message>
    <message>
        <source>Take three neighbouring counters from one heap, which may split it.</source>
        <translation>1 つの山から隣り合う 3 個の石を取ります。山が分かれることもあります。</translation>
    </message>
    <message>
        <source>Take one counter from a heap of two or more, and leave the rest as one heap or two.</source>
        <translation>2 個以上の山から石を 1 個取り、残りを 1 つか 2 つの山にします。</translation>
    </message>
    <message>
        <source>Split one heap into two of different sizes.</source>
        <translation>1 つの山を大きさの異なる 2 つに分けます。</translation>
    </message>
    <message>
        <source>a digit from 0 to 9, or a letter from A to F</source>
        <translation>0 から 9 の数字、または A から F の文字</translation>
    </message>
    <message>
        <source>an octal code that starts with 0. or 4., such as 0.137, or a hexadecimal one, which may also start with 8. or C.</source>
        <translation>0.137 のように 0. か 4. で始まる 8 進コード、または 8. や C. でも始められる 16 進コード</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into three heaps.</source>
        <translation>%1 個取り、残りを 3 つの山に分ける。</translation>
    </message>
    <message>
        <source>Take %1, leaving three heaps or nothing.</source>
        <translation>%1 個取り、3 つの山を残すか、何も残さない。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or three.</source>
        <translation>%1 個取り、1 つまたは 3 つの山を残す。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap, three heaps or nothing.</source>
        <translation>%1 個取り、1 つまたは 3 つの山を残すか、何も残さない。</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into two heaps or three.</source>
        <translation>%1 個取り、残りを 2 つまたは 3 つの山に分ける。</translation>
    </message>
    <message>
        <source>Take %1, leaving two heaps, three heaps or nothing.</source>
        <translation>%1 個取り、2 つまたは 3 つの山を残すか、何も残さない。</translation>
    </message>
    <message>
        <source>Take %1, leaving one, two or three heaps.</source>
        <translation>%1 個取り、1 つから 3 つの山を残す。</translation>
    </message>
    <message>
        <source>Take %1, leaving up to three heaps, or nothing.</source>
        <translation>%1 個取り、3 つまでの山を残すか、何も残さない。</translation>
    </message>
    <message>
        <source>Split it into three heaps, taking nothing.</source>
        <translation>何も取らずに 3 つの山に分ける。</translation>
    </message>
    <message>
        <source>Split it into two heaps or three, taking nothing.</source>
        <translation>何も取らずに 2 つまたは 3 つの山に分ける。</translation>
    </message>
    <message>
        <source>Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, in %3 and leave two, or in %4 and leave three.</source>
        <translation>大きさが %1 にある山を丸ごと取るか、%2 にある個数を取って山を 1 つ残すか、%3 にある個数を取って 2 つ残すか、%4 にある個数を取って 3 つ残します。</translation>
    </message>
</context>
<context>
    <name>Partizan</name>
    <message>
        <source>Partizan subtraction %1 against %2</source>
        <translation>非不偏減算ゲーム %1 対 %2</translation>
    </message>
    <message>
        <source>On your turn, take counters from one heap. Alice (Left) takes an amount in %1, and Bob (Right) an amount in %2.</source>
        <translation>手番では 1 つの山から石を取ります。Alice（左）は %1 の個数、Bob（右）は %2 の個数を取れます。</translation>
    </message>
    <message>
        <source>Partizan subtraction</source>
        <translation>非不偏減算ゲーム</translation>
    </message>
    <message>
        <source>Alice&apos;s | Bob&apos;s</source>
        <translation>Alice の個数 | Bob の個数</translation>
    </message>
    <message>
        <source>%1 must take an amount in %2 here.</source>
        <translation>ここで %1 が取れる個数は %2 のどれかです。</translation>
    </message>
    <message>
        <source>A heap of n</source>
        <translation>n 個の山</translation>
    </message>
    <message>
        <source>Take counters from one heap: Alice an amount from %1, and Bob one from %2.</source>
        <translation>1 つの山から石を取ります。取れる個数は、Alice が %1、Bob が %2 のどれかです。</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>No period up to n = %1</source>
        <translation>n = %1 までに周期なし</translation>
    </message>
    <message>
        <source>Period %1 from n = %2</source>
        <translation>n = %2 から周期 %1</translation>
    </message>
    <message>
        <source>Period %1 from n = %2, rising by %3 each time</source>
        <translation>n = %2 から周期 %1、毎回 %3 増加</translation>
    </message>
    <message>
        <source>%1: proved</source>
        <translation>%1：証明済み</translation>
    </message>
    <message>
        <source>%1: observed up to n = %2, not proved</source>
        <translation>%1：n = %2 まで観察、未証明</translation>
    </message>
    <message>
        <source>a period can be looked for up to n = %1</source>
        <translation>周期を探せるのは n = %1 までです</translation>
    </message>
    <message>
        <source>It follows from the formula for this game&apos;s values.</source>
        <translation>このゲームの値の公式から従います。</translation>
    </message>
    <message>
        <source>the SG values have reached heap %1, and no period is proved</source>
        <translation>SG 値は %1 個の山まで求まり、周期は証明されていません</translation>
    </message>
    <message>
        <source>no period is proved for this game, so its heaps can be at most %1; this one is %2</source>
        <translation>このゲームの周期は証明されていないため、山は %1 個までです。この山は %2 個です</translation>
    </message>
    <message>
        <source>A move takes at most %1, so each value depends only on that many before it. The window from n = %2 comes again at n = %3, and so does all that follows.</source>
        <translation>1 手で取るのは高々 %1 個なので、各値は直前のその個数の値だけで決まります。n = %2 からの窓が n = %3 で再び現れるので、その先もすべて繰り返します。</translation>
    </message>
    <message>
        <source>It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem, it then holds for ever.</source>
        <translation>n = %1 まで成り立ち、1 手で取るのは高々 %2 個です。Guy-Smith の定理により、その先もずっと成り立ちます。</translation>
    </message>
    <message>
        <source>It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem for splits into three heaps, it then holds for ever.</source>
        <translation>n = %1 まで成り立ち、1 手で取るのは高々 %2 個です。3 つの山に分ける場合の Guy-Smith の定理により、その先もずっと成り立ちます。</translation>
    </message>
    <message>
        <source>Under this period, each heap has a move to every smaller value and none to its own. Written in binary, all heaps come down to finitely many cases, and each was checked. By induction, it holds for ever.</source>
        <translation>この周期のもとでは、どの山にも、より小さいすべての値への手があり、自分と同じ値への手はありません。2 進法で書くとすべての山は有限個の場合に帰着し、そのすべてを確かめました。帰納法により、その先もずっと成り立ちます。</translation>
    </message>
    <message>
        <source>in this game a heap of %1 is worth more than the largest nimber, so heaps must be smaller; this one is %2</source>
        <translation>このゲームでは大きさ %1 の山の値が最大のニム数を超えるので、山はそれより小さくなければなりません。この山は %2 です</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>%1; %2; seed %3.</source>
        <translation>%1、%2、シード %3。</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>演習 %1</translation>
    </message>
    <message>
        <source>%1, misère play; %2; seed %3.</source>
        <translation>%1（逆形）、%2、シード %3。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>only %1 different sheets were found; ask for more exercises, or harder ones</source>
        <translation>異なるプリントは %1 通りしか見つかりませんでした。問題を増やすか、難しくしてください</translation>
    </message>
    <message>
        <source>no fair exercise of the kind “%1” was found for this game</source>
        <translation>このゲームでは、「%1」の適切な問題が見つかりませんでした</translation>
    </message>
    <message>
        <source>a value can be asked for only where who cannot move loses, and play must end</source>
        <translation>値を問えるのは、打てない人が負けで、必ず終わるゲームだけです</translation>
    </message>
    <message>
        <source>moves can be taken back in this game, so its graph is too large to mark</source>
        <translation>このゲームでは手を戻せるので、グラフが大きすぎて印をつけられません</translation>
    </message>
    <message>
        <source>sizes of heap can be marked only in one game of single heaps</source>
        <translation>山の大きさに印をつけられるのは、単独の山からなる 1 つのゲームだけです</translation>
    </message>
    <message>
        <source>in this game nearly every size of heap would get the same mark</source>
        <translation>このゲームでは、ほぼすべての大きさの山が同じ印になります</translation>
    </message>
    <message>
        <source>choose at least one kind of question</source>
        <translation>問題の種類を 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>a class has at most %1 students</source>
        <translation>クラスの人数は最大 %1 人です</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Paper, one column</source>
        <translation>論文（1 段幅）</translation>
    </message>
    <message>
        <source>Paper, two columns</source>
        <translation>論文（2 段幅）</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>スライド（16:9）</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>スライド（4:3）</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Typed = state</source>
        <translation>入力 = 状態</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点差</translation>
    </message>
    <message>
        <source>Options, each with its points and score</source>
        <translation>選択肢と、それぞれの得点と得点差</translation>
    </message>
    <message>
        <source>A score is how far ahead the player to move ends.</source>
        <translation>得点差は、手番の側が最後にどれだけリードするかです。</translation>
    </message>
    <message>
        <source>A state&apos;s score is how far ahead Alice ends if she starts. An option&apos;s is for the player who moves next.</source>
        <translation>状態の得点差は、Alice が先手のときの最終的なリードです。選択肢の得点差は、次に打つ側から見た値です。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Options, each with its value</source>
        <translation>選択肢とそれぞれの値</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>帰結類</translation>
    </message>
    <message>
        <source>Options, each with its outcome</source>
        <translation>選択肢とそれぞれの帰結類</translation>
    </message>
    <message>
        <source>N: the player to move wins. P: that player loses. D: a draw.</source>
        <translation>N：手番の側の勝ち。P：手番の側の負け。D：引き分け。</translation>
    </message>
    <message>
        <source>L: Alice wins. R: Bob wins. N: the player to move wins. P: that player loses. D: best play can end in a draw.</source>
        <translation>L：Alice の勝ち。R：Bob の勝ち。N：手番の側の勝ち。P：手番の側の負け。D：最善を尽くすと引き分けになりうる。</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>not found: %1</source>
        <translation>求められません：%1</translation>
    </message>
    <message>
        <source>there are too many incentives to write them all out</source>
        <translation>誘因が多すぎて、すべては書き出せません</translation>
    </message>
    <message>
        <source>none: the canonical form has no move</source>
        <translation>なし：標準形に手がありません</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>誕生日</translation>
    </message>
    <message>
        <source>Atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>Reduced form</source>
        <translation>簡約形</translation>
    </message>
    <message>
        <source>Uptimal expansion</source>
        <translation>アップ展開</translation>
    </message>
    <message>
        <source>Alice&apos;s incentives</source>
        <translation>Alice の誘因</translation>
    </message>
    <message>
        <source>Bob&apos;s incentives</source>
        <translation>Bob の誘因</translation>
    </message>
    <message>
        <source>none, as it is not a sum of powers of ↑</source>
        <translation>↑ の冪の和ではないので、ありません</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>%1 has no winning move in this position</source>
        <translation>この局面では %1 に必勝手がありません</translation>
    </message>
    <message>
        <source>the range must run forwards, and have at most %1 heaps</source>
        <translation>範囲は昇順で、山は %1 個までにしてください</translation>
    </message>
    <message>
        <source>the board has no game of single heaps, such as Nim or Kayles</source>
        <translation>盤面に、ニムやケイルズのような山のゲームがありません</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>勝つのはどちら？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>必勝手を見つけよう</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>値を求めよう</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>必勝手をすべて見つけよう</translation>
    </message>
    <message>
        <source>Mark each position P or N</source>
        <translation>各局面に P か N の印を付けよう</translation>
    </message>
    <message>
        <source>Mark each position L, R, P or N</source>
        <translation>各局面に L、R、P、N の印を付けよう</translation>
    </message>
    <message>
        <source>Mark each size of heap P or N</source>
        <translation>山の大きさごとに P か N の印を付けよう</translation>
    </message>
    <message>
        <source>Mark each size of heap L, R, P or N</source>
        <translation>山の大きさごとに L、R、P、N の印を付けよう</translation>
    </message>
    <message>
        <source>more than %1 positions can follow this one, which is too many to mark</source>
        <translation>この局面から到達できる局面は %1 個を超え、印を付けるには多すぎます</translation>
    </message>
    <message>
        <source>type a value, such as 3/4, *2 or {1|0}</source>
        <translation>3/4、*2、{1|0} のような値を入力してください</translation>
    </message>
    <message>
        <source>this position&apos;s value is too far out to compute</source>
        <translation>この局面は大きすぎて、値を計算できません</translation>
    </message>
    <message>
        <source>this position has no value to find</source>
        <translation>この局面には求める値がありません</translation>
    </message>
    <message>
        <source>Mark each position P, N or D</source>
        <translation>各局面に P、N、D の印をつける</translation>
    </message>
    <message>
        <source>Mark each position L, R, P, N or D</source>
        <translation>各局面に L、R、P、N、D の印をつける</translation>
    </message>
</context>
<context>
    <name>Ranges</name>
    <message>
        <source>it stopped at %1: %2</source>
        <translation>%1 で止まりました：%2</translation>
    </message>
    <message>
        <source>positions in which the rules raise an error are left out, %1 in all; the first error is: %2</source>
        <translation>ルールがエラーを出す局面は除きました（全部で %1 個）。最初のエラー：%2</translation>
    </message>
    <message>
        <source>the script&apos;s start refuses every position in these ranges</source>
        <translation>スクリプトの start は、この範囲の局面をどれも受け付けません</translation>
    </message>
    <message>
        <source>a length in a range runs from %1 to %2</source>
        <translation>範囲に使える長さは %1 から %2 までです</translation>
    </message>
    <message>
        <source>a range such as %1</source>
        <translation>%1 のような範囲</translation>
    </message>
    <message>
        <source>%1 is fixed; to vary it, name the game without its parameters</source>
        <translation>%1 は固定されています。動かすには、パラメータを付けずにゲームを指定してください</translation>
    </message>
    <message>
        <source>this game has no %1; it has %2</source>
        <translation>このゲームに %1 はありません。あるのは %2 です</translation>
    </message>
    <message>
        <source>the ranges can hold at most %1 positions</source>
        <translation>範囲に含められる局面は %1 個までです</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The moves come from a script.</source>
        <translation>手はスクリプトで決まります。</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>a script can have at most %1 bytes</source>
        <translation>スクリプトは %1 バイトまでです</translation>
    </message>
    <message>
        <source>a built-in game has this name; choose another</source>
        <translation>この名前は組み込みのゲームが使っています。別の名前にしてください</translation>
    </message>
    <message>
        <source>a state&apos;s options can have at most %1 parts in all</source>
        <translation>1 つの状態の選択肢に含まれる部分は、合計 %1 個までです</translation>
    </message>
    <message>
        <source>the moves of %1 were being listed</source>
        <translation>%1 の手を列挙している途中でした</translation>
    </message>
    <message>
        <source>it must offer the same options each time it is asked</source>
        <translation>毎回同じ選択肢を返す必要があります</translation>
    </message>
    <message>
        <source>the memory allowed is used up: %1</source>
        <translation>許可されたメモリを使い切りました：%1</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 の %2 行目：%3</translation>
    </message>
    <message>
        <source>Alice: %1;  Bob: %2</source>
        <translation>Alice：%1&#x3000;Bob：%2</translation>
    </message>
    <message>
        <source>The moves come from a script. Who cannot move loses.</source>
        <translation>手はスクリプトで決まります。着手できなくなった方が負けです。</translation>
    </message>
    <message>
        <source>Heap %1: from %2 to %3</source>
        <translation>山 %1：%2 から %3 へ</translation>
    </message>
    <message>
        <source>State %1: from %2 to %3</source>
        <translation>状態 %1：%2 から %3 へ</translation>
    </message>
    <message>
        <source>A move changes one state and leaves the others alone. Take state %1 as the example.</source>
        <translation>1 手で変わる状態は 1 つだけで、他はそのままです。状態 %1 を例にとります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a game: use small letters a to z, digits and _, and start with a letter; c, v and the like spell values</source>
        <translation>「%1」はゲームの名前にできません。小文字の a～z、数字、_ を使い、英字で始めてください。c や v などは値の表記に使われています</translation>
    </message>
    <message>
        <source>the script has not finished loading</source>
        <translation>スクリプトの読み込みが終わっていません</translation>
    </message>
    <message>
        <source>a state has one to four counts, so moves must take that many; left and right must take equally many</source>
        <translation>状態は 1～4 個の数なので、moves の引数もその個数にしてください。left と right の引数は同じ個数にします</translation>
    </message>
    <message>
        <source>every game must end, but these moves go round in a cycle: %1</source>
        <translation>ゲームは必ず終わる必要がありますが、次の手が循環しています：%1</translation>
    </message>
    <message>
        <source>a script&apos;s table can go up to %1</source>
        <translation>スクリプトの表は %1 までです</translation>
    </message>
    <message>
        <source>the game in %1 is called %2, and takes the place of the built-in game</source>
        <translation>%1 のゲームの名前は %2 で、同名の組み込みゲームの代わりに使われます</translation>
    </message>
    <message>
        <source>the game in %1 is called %2</source>
        <translation>%1 のゲームの名前は %2 です</translation>
    </message>
    <message>
        <source>it can lead to a state with an error</source>
        <translation>エラーになる状態に進むことがあります</translation>
    </message>
    <message>
        <source>play has gone %1 moves deep and its counts are growing, so it may never end: %2</source>
        <translation>%1 手進んでも個数が増え続けているため、終わらない可能性があります：%2</translation>
    </message>
    <message>
        <source>the search is not finished, and was following %1</source>
        <translation>探索は終わっておらず、%1 を調べている途中でした</translation>
    </message>
    <message>
        <source>a letter, a digit or a sign of ASCII</source>
        <translation>ASCII の英字、数字または記号</translation>
    </message>
    <message>
        <source>a letter of this game, or &quot;|&quot; between two rows</source>
        <translation>このゲームの文字、または行の間の &quot;|&quot;</translation>
    </message>
    <message>
        <source>a letter of this game, with nothing between letters</source>
        <translation>このゲームの文字（文字の間には何も入れません）</translation>
    </message>
    <message>
        <source>a list, a word or a grid can have at most %1 items</source>
        <translation>リスト、語、格子の要素は %1 個までです</translation>
    </message>
    <message>
        <source>&quot;,&quot; between two numbers</source>
        <translation>2 つの数の間の &quot;,&quot;</translation>
    </message>
    <message>
        <source>this game has %1 counts, not %2</source>
        <translation>このゲームの数は %1 個で、%2 個ではありません</translation>
    </message>
    <message>
        <source>a count of this game cannot be below 0</source>
        <translation>このゲームの数を 0 未満にはできません</translation>
    </message>
    <message>
        <source>this game takes %1 counts at its start, or the %2 of a state, but not %3</source>
        <translation>このゲームには開始時の %1 個の数か、状態の %2 個の数を書きます。%3 個ではありません</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>%1 と書いてください</translation>
    </message>
    <message>
        <source>the length of a is #a</source>
        <translation>a の長さは #a です</translation>
    </message>
    <message>
        <source>a script runs in a sandbox, which has no %1</source>
        <translation>スクリプトはサンドボックス内で動くので、%1 はありません</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>%1 のことですか？</translation>
    </message>
    <message>
        <source>no function has that name; a local one must be written above its first use</source>
        <translation>その名前の関数はありません。local の関数は、最初に使う場所より上に書きます</translation>
    </message>
    <message>
        <source>use the names that the script gives its counts and parameters</source>
        <translation>スクリプトが数やパラメータに付けた名前を使ってください</translation>
    </message>
    <message>
        <source>%1 has no value: check its spelling, or name it in parameters</source>
        <translation>%1 には値がありません。綴りを確かめるか、parameters に書いてください</translation>
    </message>
    <message>
        <source>Lua writes ~= for !=, and the words and, or, not</source>
        <translation>Lua では != を ~= と書き、論理演算には and、or、not を使います</translation>
    </message>
    <message>
        <source>Lua has no += or ++, so write x = x + 1</source>
        <translation>Lua には += も ++ もないので、x = x + 1 と書きます</translation>
    </message>
    <message>
        <source>a comment starts with --</source>
        <translation>コメントは -- で始めます</translation>
    </message>
    <message>
        <source>a comma must follow each entry of a table, also after end</source>
        <translation>テーブルの各項目の後には、end の後でもカンマが必要です</translation>
    </message>
    <message>
        <source>a script has no string patterns; compare s:sub(i, j) instead</source>
        <translation>スクリプトでは文字列パターンを使えません。代わりに s:sub(i, j) を比べてください</translation>
    </message>
    <message>
        <source>nil comes from a name that has no value, or from a place outside 1 to #list</source>
        <translation>nil になるのは、値のない名前か、1 から #list の外の位置です</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を加える</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を取り除く</translation>
    </message>
    <message>
        <source>Turn %1 into %2</source>
        <translation>%1 を %2 にする</translation>
    </message>
    <message>
        <source>At place %1, remove %2</source>
        <translation>位置 %1 の %2 を取り除く</translation>
    </message>
    <message>
        <source>At place %1, turn %2 into %3</source>
        <translation>位置 %1 の %2 を %3 にする</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Leave %1</source>
        <translation>%1 を残す</translation>
    </message>
    <message>
        <source>%1, and score %2</source>
        <translation>%1（%2 点）</translation>
    </message>
    <message>
        <source>Heap %1: %2</source>
        <translation>山 %1：%2</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>状態 %1：%2</translation>
    </message>
    <message>
        <source>start has not returned</source>
        <translation>start が終わっていません</translation>
    </message>
    <message>
        <source>the script&apos;s start says that this is no position of the game</source>
        <translation>スクリプトの start によれば、これはこのゲームの局面ではありません</translation>
    </message>
    <message>
        <source>Play ends when the player to move cannot, and the larger total wins.</source>
        <translation>手番の側が打てなくなると終わり、合計の大きい方が勝ちです。</translation>
    </message>
    <message>
        <source>The script says when the game is over, and who has won. Before that, who cannot move loses.</source>
        <translation>いつ終わり、どちらが勝つかはスクリプトが決めます。それまでは、打てなくなった方が負けです。</translation>
    </message>
    <message>
        <source>The script says when the game is over, and who has won. Before that, who cannot move wins.</source>
        <translation>いつ終わり、どちらが勝つかはスクリプトが決めます。それまでは、打てなくなった方が勝ちです。</translation>
    </message>
    <message>
        <source>Endless play is a win for %1.</source>
        <translation>いつまでも終わらなければ %1 の勝ちです。</translation>
    </message>
    <message>
        <source>Endless play is a draw.</source>
        <translation>いつまでも終わらなければ引き分けです。</translation>
    </message>
    <message>
        <source>this game needs one number for each of its parameters: %1</source>
        <translation>このゲームには、パラメータごとに数が 1 つ必要です：%1</translation>
    </message>
    <message>
        <source>over must return &quot;win&quot;, &quot;loss&quot;, &quot;draw&quot;, &quot;left&quot; or &quot;right&quot;, each written out, or else nil; but it gave %1 (%2)</source>
        <translation>over は、&quot;win&quot;、&quot;loss&quot;、&quot;draw&quot;、&quot;left&quot;、&quot;right&quot; のどれか（そのままの形で書きます）か nil を返す必要がありますが、%1 を返しました（%2）</translation>
    </message>
    <message>
        <source>a lead can be at most %1 points</source>
        <translation>リードは %1 点までです</translation>
    </message>
    <message>
        <source>these moves go round in a cycle: %1; if play may repeat, say cycles = true</source>
        <translation>これらの手は循環します：%1。繰り返してよいなら cycles = true と書いてください</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 には次が必要です：%2</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a position in quotes, such as &quot;3,1,4&quot;</source>
        <translation>&quot;3,1,4&quot; のような、引用符で囲んだ局面</translation>
    </message>
    <message>
        <source>different letters of ASCII, such as &quot;abc&quot;</source>
        <translation>&quot;abc&quot; のような、互いに異なる ASCII の文字</translation>
    </message>
    <message>
        <source>each entry of the returned table needs a key, as in moves = function(n)</source>
        <translation>返すテーブルの各項目には、moves = function(n) のようにキーが必要です</translation>
    </message>
    <message>
        <source>the returned table has no key %1; did you mean %2?</source>
        <translation>返すテーブルに %1 というキーはありません。%2 のことですか？</translation>
    </message>
    <message>
        <source>the returned table has no key %1; its keys are: %2</source>
        <translation>返すテーブルに %1 というキーはありません。使えるキー：%2</translation>
    </message>
    <message>
        <source>&quot;counts&quot;, &quot;list&quot;, &quot;multiset&quot;, &quot;word&quot; or &quot;grid&quot;</source>
        <translation>&quot;counts&quot;、&quot;list&quot;、&quot;multiset&quot;、&quot;word&quot;、&quot;grid&quot; のどれか</translation>
    </message>
    <message>
        <source>a list of up to %1 names in quotes, such as {&quot;lo&quot;, &quot;hi&quot;}</source>
        <translation>{&quot;lo&quot;, &quot;hi&quot;} のような、引用符で囲んだ %1 個までの名前のリスト</translation>
    </message>
    <message>
        <source>true, false, &quot;left&quot; or &quot;right&quot;</source>
        <translation>true、false、&quot;left&quot;、&quot;right&quot; のどれか</translation>
    </message>
    <message>
        <source>a state has 1 to %1 counts, and each function must name that many</source>
        <translation>状態は 1〜%1 個の数で、どの関数もその個数の引数に名前を付ける必要があります</translation>
    </message>
    <message>
        <source>each function must name the list, word or grid, and may name up to %1 counts that go with it</source>
        <translation>どの関数もリスト、語、格子に名前を付ける必要があり、それに添える数を %1 個まで続けられます</translation>
    </message>
    <message>
        <source>the returned table must have either moves, or both left and right</source>
        <translation>返すテーブルには、moves か、left と right の両方が必要です</translation>
    </message>
    <message>
        <source>a script must define either the function moves, or both left and right, and not as local; or else return a table that has them</source>
        <translation>スクリプトは関数 moves か、left と right の両方を local にせず定義するか、それらを持つテーブルを返す必要があります</translation>
    </message>
    <message>
        <source>a game with a score is won on points, so it has no over, misere or cycles</source>
        <translation>得点のあるゲームは点数で勝敗が決まるので、over、misere、cycles は使えません</translation>
    </message>
    <message>
        <source>typed says what start takes, but there is no start</source>
        <translation>typed は start が受け取るものを表しますが、start がありません</translation>
    </message>
    <message>
        <source>start must name what is typed: 1 to %1 counts, or one list, word or grid</source>
        <translation>start は入力されるものに名前を付ける必要があります。1〜%1 個の数か、リスト、語、格子のどれか 1 つです</translation>
    </message>
    <message>
        <source>the parameter %1 needs a name of its own; functions read parameters as globals, and do not take them as arguments</source>
        <translation>パラメータ %1 には独自の名前が必要です。関数はパラメータを引数ではなくグローバル変数として読みます</translation>
    </message>
    <message>
        <source>%1 has none of the letters that the script names: %2</source>
        <translation>%1 には、スクリプトに出てくる文字（%2）が 1 つもありません</translation>
    </message>
    <message>
        <source>the script defines a global moves, left or right, so the table that it returns is not read; to use the table, write local before that function</source>
        <translation>スクリプトがグローバルな moves、left、right を定義しているので、返すテーブルは読まれません。テーブルを使うには、その関数の前に local と書いてください</translation>
    </message>
    <message>
        <source>lists count from 1, so the item at [0] is nil</source>
        <translation>リストは 1 から数えるので、[0] の要素は nil です</translation>
    </message>
    <message>
        <source>a guess is written in Lua, as the Lua code of a rule is</source>
        <translation>予想は、規則の Lua コードと同じように Lua で書きます</translation>
    </message>
    <message>
        <source>a state is counts, unless the script is a table that says otherwise, as in return { state = &quot;list&quot;, moves = function(a) … end }</source>
        <translation>スクリプトが return { state = &quot;list&quot;, moves = function(a) … end } のようなテーブルで指定しないかぎり、状態は数の並びです</translation>
    </message>
    <message>
        <source>&quot;counters&quot;, &quot;numbers&quot;, &quot;boxes&quot;, &quot;dots&quot;, or a look for each letter, such as {x = &quot;left&quot;}</source>
        <translation>&quot;counters&quot;、&quot;numbers&quot;、&quot;boxes&quot;、&quot;dots&quot;、または {x = &quot;left&quot;} のような文字ごとの見た目</translation>
    </message>
    <message>
        <source>a look is a text of one or two characters, or one of: %1</source>
        <translation>見た目は 1 文字か 2 文字のテキスト、または次のいずれかです: %1</translation>
    </message>
</context>
<context>
    <name>Snort</name>
    <message>
        <source>Snort</source>
        <translation>スノート</translation>
    </message>
    <message>
        <source>You may not colour a vertex that an edge joins to one of the other colour. So each move reserves its neighbours for you.</source>
        <translation>相手の色の頂点と辺で結ばれた頂点は塗れません。そのため、塗った頂点の隣は自分専用になります。</translation>
    </message>
    <message>
        <source>Colour a vertex, which reserves its neighbours for you.</source>
        <translation>頂点を 1 つ塗ります。その隣は自分専用になります。</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the search would pass its limit of %1 positions</source>
        <translation>探索が上限の %1 局面を超えてしまいます</translation>
    </message>
    <message>
        <source>play can go on for ever here, so there is no final score</source>
        <translation>この局面は永遠に続くことがあるので、最終得点がありません</translation>
    </message>
    <message>
        <source>a game with a score is won on points, so it has no misère play</source>
        <translation>得点のあるゲームは点数で勝敗が決まるので、逆形はありません</translation>
    </message>
    <message>
        <source>the rules of %1 say who wins the whole game, so it cannot be part of a sum</source>
        <translation>%1 のルールはゲーム全体の勝敗を決めるので、和の一部にはできません</translation>
    </message>
</context>
<context>
    <name>Staircase</name>
    <message>
        <source>stair %1</source>
        <translation>段 %1</translation>
    </message>
    <message>
        <source>Staircase Nim</source>
        <translation>階段ニム</translation>
    </message>
    <message>
        <source>Coins lie on stairs. On your turn, move one or more coins from one stair to the stair below it. Those on stair 0 stay there.</source>
        <translation>階段にコインがあります。手番では、1 つの段から 1 枚以上のコインを、すぐ下の段へ移します。段 0 のコインは動きません。</translation>
    </message>
    <message>
        <source>Move any number of coins from one stair to the stair below it.</source>
        <translation>1 つの段から好きなだけコインを、すぐ下の段へ移します。</translation>
    </message>
    <message>
        <source>Stair %1: move %2 down</source>
        <translation>段 %1: %2 枚下ろす</translation>
    </message>
    <message>
        <source>Coins on stair 0 are at the bottom, and stay there.</source>
        <translation>段 0 のコインは一番下にあり、動きません。</translation>
    </message>
    <message>
        <source>The Nim on the odd stairs</source>
        <translation>奇数段のニム</translation>
    </message>
    <message>
        <source>Look only at stairs 1, 3, 5 and so on. Each is a heap of Nim: to move coins down from it is to take them from that heap.</source>
        <translation>段 1, 3, 5, … だけを見ます。どれもニムの山で、そこからコインを下ろすことは、その山から取ることです。</translation>
    </message>
    <message>
        <source>The even stairs do not help</source>
        <translation>偶数段は役に立たない</translation>
    </message>
    <message>
        <source>A move from an even stair adds coins to a heap. The other player moves the same coins down once more, and the heaps are as they were.</source>
        <translation>偶数段から動かすと、山にコインが増えます。相手が同じコインをもう一度下ろせば、山は元に戻ります。</translation>
    </message>
    <message>
        <source>Coins only go down, so that cannot go on for ever. Who wins the Nim wins the game.</source>
        <translation>コインは下りる一方なので、それはいつまでも続きません。ニムで勝つ側がこのゲームにも勝ちます。</translation>
    </message>
    <message>
        <source>stair</source>
        <translation>段</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>boxed: the heaps of Nim</source>
        <translation>枠: ニムの山</translation>
    </message>
</context>
<context>
    <name>Stones</name>
    <message>
        <source>A funny stone game</source>
        <translation>ゆかいな石ゲーム</translation>
    </message>
    <message>
        <source>Piles of stones stand in a row, numbered from 0.</source>
        <translation>石の山が一列に並び、0 から番号が付いています。</translation>
    </message>
    <message>
        <source>On your turn, take one stone from a pile, and put two new stones into piles to its right. Both may go into the same pile.</source>
        <translation>手番では、1 つの山から石を 1 個取り、それより右の山に新しい石を 2 個置きます。2 個とも同じ山に置いてもかまいません。</translation>
    </message>
    <message>
        <source>Both players have the same moves. Who cannot move loses: that happens when every stone is in the last pile.</source>
        <translation>打てる手は両者とも同じです。すべての石が最後の山に集まると着手できなくなり、その手番の側が負けです。</translation>
    </message>
    <message>
        <source>Pile %1 → twice into pile %2</source>
        <translation>山 %1 → 山 %2 に 2 個</translation>
    </message>
    <message>
        <source>Pile %1 → piles %2 and %3</source>
        <translation>山 %1 → 山 %2 と山 %3</translation>
    </message>
    <message>
        <source>No stone ever affects another, so each is a game of its own, and the row is their sum.</source>
        <translation>石は互いに影響しないので、それぞれが独立したゲームであり、列はその和です。</translation>
    </message>
    <message>
        <source>Pile %1 is empty, so there is no stone to take.</source>
        <translation>山 %1 は空なので、取れる石がありません。</translation>
    </message>
    <message>
        <source>A stone in the last pile cannot move: there is no pile to its right.</source>
        <translation>最後の山の石は動かせません。右に山がないからです。</translation>
    </message>
    <message>
        <source>Both new stones must go into piles to the right of pile %1, in the same row.</source>
        <translation>新しい石は 2 個とも、同じ列の山 %1 より右の山に置いてください。</translation>
    </message>
    <message>
        <source>A stone&apos;s game depends only on how many piles lie to its right. Pile %1 has %2 there.</source>
        <translation>石のゲームは、右にある山の数だけで決まります。山 %1 の右には %2 個あります。</translation>
    </message>
    <message>
        <source>Take one stone from a pile, and put two new stones into piles to its right.</source>
        <translation>1 つの山から石を 1 個取り、それより右の山に新しい石を 2 個置きます。</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>the cells of this strip count from 1</source>
        <translation>この帯のマスは 1 から数えます</translation>
    </message>
    <message>
        <source>cell %1 has a coin already, and holds only one</source>
        <translation>マス %1 にはすでにコインがあり、1 枚しか置けません</translation>
    </message>
    <message>
        <source>a strip needs at least one coin</source>
        <translation>帯にはコインが 1 枚以上必要です</translation>
    </message>
    <message>
        <source>Cell %1 to cell %2</source>
        <translation>マス %1 からマス %2 へ</translation>
    </message>
    <message>
        <source>There is no coin on cell %1.</source>
        <translation>マス %1 にコインはありません。</translation>
    </message>
    <message>
        <source>A coin must move to the left, and stay on the strip.</source>
        <translation>コインは左へ動かし、帯の上にとどめます。</translation>
    </message>
    <message>
        <source>A coin cannot pass another coin, or land on one.</source>
        <translation>コインは、ほかのコインを越えたり、その上に止まったりできません。</translation>
    </message>
    <message>
        <source>The silver dollar game</source>
        <translation>シルバーダラー</translation>
    </message>
    <message>
        <source>Coins lie on a strip of cells. On your turn, slide one coin to the left, as far as you like. It cannot pass another coin, land on one, or leave the strip.</source>
        <translation>マスの帯にコインがあります。手番では、コイン 1 枚を好きなだけ左へ滑らせます。ほかのコインを越えたり、その上に止まったり、帯から出たりはできません。</translation>
    </message>
    <message>
        <source>Slide one coin to the left, without reaching another.</source>
        <translation>ほかのコインに届かない範囲で、コイン 1 枚を左へ滑らせます。</translation>
    </message>
    <message>
        <source>gap before %1</source>
        <translation>%1 の前のすき間</translation>
    </message>
    <message>
        <source>The Nim of the gaps</source>
        <translation>すき間のニム</translation>
    </message>
    <message>
        <source>Pair the coins up, starting from the right. The empty cells within a pair are a heap of Nim: to slide its right coin is to take from that heap.</source>
        <translation>右から順にコインを 2 枚ずつ組にします。組の間の空きマスはニムの山で、右のコインを滑らせることは、その山から取ることです。</translation>
    </message>
    <message>
        <source>The first coin is left over. Its heap is all the cells before it.</source>
        <translation>最初のコインは余ります。その山は、それより前のマス全部です。</translation>
    </message>
    <message>
        <source>Widening does not help</source>
        <translation>広げても役に立たない</translation>
    </message>
    <message>
        <source>To slide the left coin of a pair adds to its heap. The other player slides the right coin just as far, and the heaps are as they were.</source>
        <translation>組の左のコインを滑らせると山が増えます。相手が右のコインを同じだけ滑らせれば、山は元に戻ります。</translation>
    </message>
    <message>
        <source>Coins only go left, so that cannot go on for ever. Who wins the Nim wins the game.</source>
        <translation>コインは左へ進む一方なので、それはいつまでも続きません。ニムで勝つ側がこのゲームにも勝ちます。</translation>
    </message>
    <message>
        <source>boxed: the cells that count</source>
        <translation>枠: 数えるマス</translation>
    </message>
    <message>
        <source>left coin</source>
        <translation>左のコイン</translation>
    </message>
    <message>
        <source>right coin</source>
        <translation>右のコイン</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>ニンブル</translation>
    </message>
    <message>
        <source>Coins lie on a strip of cells, which count from 0. On your turn, move one coin to any cell on its left. It may jump over other coins, and share a cell with them.</source>
        <translation>0 から数えるマスの帯にコインがあります。手番では、コイン 1 枚をその左の好きなマスへ動かします。ほかのコインを跳び越えても、同じマスに置いてもかまいません。</translation>
    </message>
    <message>
        <source>Move one coin to any cell on its left.</source>
        <translation>コイン 1 枚を、その左の好きなマスへ動かします。</translation>
    </message>
    <message>
        <source>coin on %1</source>
        <translation>%1 のコイン</translation>
    </message>
    <message>
        <source>Each coin is a heap</source>
        <translation>コイン 1 枚が山 1 つ</translation>
    </message>
    <message>
        <source>A coin on cell 5 can go to any of the cells 0 to 4, just as a heap of 5 can be left with any of those sizes.</source>
        <translation>マス 5 のコインはマス 0 から 4 のどこへでも行けます。5 個の山をそのどの大きさにもできるのと同じです。</translation>
    </message>
    <message>
        <source>No coin is in another&apos;s way, so this is Nim, with one heap for each coin.</source>
        <translation>コインは互いに邪魔をしないので、これはコイン 1 枚を山 1 つとするニムです。</translation>
    </message>
    <message>
        <source>boxed: the cells that each coin can go to</source>
        <translation>枠: 各コインが行けるマス</translation>
    </message>
</context>
<context>
    <name>Subtraction</name>
    <message>
        <source>Subtraction game %1</source>
        <translation>減算ゲーム %1</translation>
    </message>
    <message>
        <source>On your turn, take counters from one heap. The amount must be one of: %1.</source>
        <translation>手番では 1 つの山から石を取ります。取れる個数は %1 のどれかです。</translation>
    </message>
    <message>
        <source>Subtraction game</source>
        <translation>減算ゲーム</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>取れる個数</translation>
    </message>
    <message>
        <source>Subtract a square</source>
        <translation>平方数取り</translation>
    </message>
    <message>
        <source>On your turn, take a square number of counters from one heap: 1, 4, 9, 16, …</source>
        <translation>手番では 1 つの山から平方数個（1、4、9、16、…）の石を取ります。</translation>
    </message>
    <message>
        <source>Take 1, 4, 9, 16 or another square number of counters from one heap.</source>
        <translation>1 つの山から、1、4、9、16 など平方数個の石を取ります。</translation>
    </message>
    <message>
        <source>Take counters from one heap, in one of these amounts: %1.</source>
        <translation>1 つの山から、次のいずれかの個数だけ石を取ります: %1。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>this table runs from %1 to %2</source>
        <translation>この表の範囲は %1～%2 です</translation>
    </message>
    <message>
        <source>the range starts at %1, after its end at %2</source>
        <translation>範囲の始点 %1 が終点 %2 より後にあります</translation>
    </message>
    <message>
        <source>a table can end at most %1 rows after its start</source>
        <translation>表の終点は始点の %1 行後までです</translation>
    </message>
    <message>
        <source>the table holds no counts</source>
        <translation>表に個数がありません</translation>
    </message>
    <message>
        <source>the headers do not line up with the columns</source>
        <translation>見出しと列が対応していません</translation>
    </message>
    <message>
        <source>this is a table of coins</source>
        <translation>これはコインの表です</translation>
    </message>
    <message>
        <source>an earlier header names the same thing</source>
        <translation>同じものを指す見出しが前にあります</translation>
    </message>
    <message>
        <source>the headers must name a gold and a silver column, or be left out</source>
        <translation>見出しは金貨（gold）と銀貨（silver）の列を示すか、省略してください</translation>
    </message>
    <message>
        <source>there are more than two columns; head them &quot;gold&quot; and &quot;silver&quot;</source>
        <translation>列が 3 つ以上あります。見出し「gold」と「silver」を付けてください</translation>
    </message>
    <message>
        <source>the counts must be one row, or one column headed &quot;count&quot;</source>
        <translation>個数は 1 行に並べるか、見出し「count」の 1 列に並べてください</translation>
    </message>
    <message>
        <source>coins need two columns, gold and silver</source>
        <translation>コインには金貨と銀貨の 2 列が必要です</translation>
    </message>
    <message>
        <source>this looks like a total, which is no part of the position; remove it</source>
        <translation>これは合計のようです。局面の一部ではないので削除してください</translation>
    </message>
    <message>
        <source>this number has no header; is a count split in two?</source>
        <translation>この数には見出しがありません。個数が 2 つに分かれていませんか</translation>
    </message>
    <message>
        <source>expected the number %1 here; is a row missing, out of order, or a total?</source>
        <translation>ここには番号 %1 が必要です。行の欠落、順序の誤り、合計の行がありませんか</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or thousands; write it in plain digits</source>
        <translation>「%1」は小数とも桁区切りとも読めます。数字だけで書いてください</translation>
    </message>
    <message>
        <source>the empty row before line %1 was skipped; write 0 there if it is a pile</source>
        <translation>%1 行目の前の空行を読み飛ばしました。山であれば 0 と書いてください</translation>
    </message>
    <message>
        <source>both rows were read as values; if the first is n, start them with &quot;n&quot; and &quot;value&quot;</source>
        <translation>2 行とも値として読みました。1 行目が n なら、各行の先頭に「n」と「value」を書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 was taken for a title</source>
        <translation>%2 行目の「%1」はタイトルとみなしました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one count or several; put a space after each comma between counts, or leave out the thousands separators</source>
        <translation>「%1」は 1 つの個数とも複数の個数とも読めます。個数を区切るコンマの後に空白を入れるか、桁区切りを省いてください</translation>
    </message>
    <message>
        <source>cell %1: %2</source>
        <translation>セル %1：%2</translation>
    </message>
    <message>
        <source>it is empty; write 0 if there is nothing there</source>
        <translation>空欄です。何もない場合は 0 と書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have been rounded by a spreadsheet; format the column as text, and write every digit</source>
        <translation>「%1」は表計算ソフトで丸められた可能性があります。列の書式を文字列にして、すべての桁を書いてください</translation>
    </message>
    <message>
        <source>a position of this game is not a table of counts</source>
        <translation>このゲームの局面は個数の表ではありません</translation>
    </message>
    <message>
        <source>a summary needs numbers, and the value at %1 is not one</source>
        <translation>要約には数が必要ですが、%1 での値は数ではありません</translation>
    </message>
    <message>
        <source>this needs a game whose state is one count, which %1 is not</source>
        <translation>状態が 1 つの数であるゲームが必要ですが、%1 はそうではありません</translation>
    </message>
    <message>
        <source>the empty cell %1 was skipped; fill it if a value belongs there</source>
        <translation>空のセル %1 を読み飛ばしました。値が入るはずなら記入してください</translation>
    </message>
    <message>
        <source>empty cells were skipped: %1; write 0 in any that is a pile</source>
        <translation>空のセルを読み飛ばしました：%1。山であれば 0 と書いてください</translation>
    </message>
    <message>
        <source>the empty row before line %1 was skipped; fill it if a value belongs there</source>
        <translation>%1 行目の前の空行を読み飛ばしました。値が入るはずなら記入してください</translation>
    </message>
    <message>
        <source>it is not clear which columns to read; head them &quot;n&quot; and &quot;value&quot;</source>
        <translation>どの列を読むのか分かりません。見出しを「n」と「value」にしてください</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空です</translation>
    </message>
</context>
<context>
    <name>TakeAway</name>
    <message>
        <source>With one counter, the player to move must take it, and loses. Call that a P-position: the Previous player wins.</source>
        <translation>石が 1 個なら、手番側はそれを取るしかなく、負けます。これを P 局面と呼びます。直前 (Previous) に打った人の勝ちです。</translation>
    </message>
    <message>
        <source>With no counters, the player to move loses. Call that a P-position: the Previous player wins.</source>
        <translation>石がなければ、手番側の負けです。これを P 局面と呼びます。直前 (Previous) に打った人の勝ちです。</translation>
    </message>
    <message>
        <source>The P-positions are one more than a multiple of %1. No move gets from one to another, but any larger heap between them has a move to one.</source>
        <translation>P 局面は、%1 の倍数より 1 大きい数です。その 1 つから別の 1 つへ行く手はありませんが、間にある山からはそこへ行けます。</translation>
    </message>
    <message>
        <source>The P-positions are the multiples of %1. No move gets from one to another, but from any other heap you can take the remainder.</source>
        <translation>P 局面は %1 の倍数です。その 1 つから別の 1 つへ行く手はありませんが、ほかの山からは余りを取れます。</translation>
    </message>
    <message>
        <source>%1 divided by %2 leaves %3, so it is a P-position. %4 is to move, and loses.</source>
        <translation>%1 を %2 で割ると %3 余るので、P 局面です。手番の %4 の負けです。</translation>
    </message>
    <message>
        <source>%1 divided by %2 leaves %3, so it is an N-position. %4 is to move, and wins.</source>
        <translation>%1 を %2 で割ると %3 余るので、N 局面です。手番の %4 の勝ちです。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>後ろから考える</translation>
    </message>
    <message>
        <source>A heap with a move to a P-position is an N-position: the Next player wins. A heap whose moves all lead to N-positions is a P-position.</source>
        <translation>P 局面へ行く手がある山は N 局面で、次 (Next) に打つ人の勝ちです。どの手も N 局面へ行く山は P 局面です。</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>規則性</translation>
    </message>
    <message>
        <source>That leaves %1, a P-position.</source>
        <translation>%1 が残り、これは P 局面です。</translation>
    </message>
    <message>
        <source>That leaves %1, an N-position.</source>
        <translation>%1 が残り、これは N 局面です。</translation>
    </message>
</context>
<context>
    <name>Toads</name>
    <message>
        <source>Toads and Frogs</source>
        <translation>ガマとカエル</translation>
    </message>
    <message>
        <source>Alice (Left) has the toads, which face right. Bob (Right) has the frogs, which face left.</source>
        <translation>Alice（左）は右向きのガマ、Bob（右）は左向きのカエルを持ちます。</translation>
    </message>
    <message>
        <source>On your turn, move one of yours forward onto an empty square: the next one, or the one beyond a single opponent. Nothing is captured, and nobody leaves their row.</source>
        <translation>手番では、自分の 1 匹を前の空きマスへ進めます。すぐ隣か、相手を 1 匹跳び越えた先です。駒は取らず、行も変わりません。</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 から %2 へ進む</translation>
    </message>
    <message>
        <source>%1 jumps to %2</source>
        <translation>%1 から %2 へ跳ぶ</translation>
    </message>
    <message>
        <source>%1 must move a toad right: one step, or over one frog, to an empty square.</source>
        <translation>%1 はガマを右の空きマスへ、1 歩進めるかカエル 1 匹を跳び越えさせなければなりません。</translation>
    </message>
    <message>
        <source>%1 must move a frog left: one step, or over one toad, to an empty square.</source>
        <translation>%1 はカエルを左の空きマスへ、1 歩進めるかガマ 1 匹を跳び越えさせなければなりません。</translation>
    </message>
    <message>
        <source>Toads %1, frogs %2, with n squares between</source>
        <translation>ガマ %1 匹とカエル %2 匹、間に n マス</translation>
    </message>
    <message>
        <source>Alice&apos;s toads go right and Bob&apos;s frogs go left, by a step or by a jump over one opponent.</source>
        <translation>Alice のガマは右へ、Bob のカエルは左へ、1 歩進むか相手を 1 匹跳び越えます。</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message>
        <source>Tokens on a graph</source>
        <translation>グラフ上の駒</translation>
    </message>
    <message>
        <source>On your turn, slide one token along an arrow. Tokens may share a vertex.</source>
        <translation>自分の番に、駒を 1 個、矢印に沿って動かします。1 つの頂点に複数の駒を置けます。</translation>
    </message>
    <message>
        <source>Arrows may form a cycle. If neither player can force a win, play goes on for ever, and that is a draw.</source>
        <translation>矢印は閉路をなしてもかまいません。どちらも勝ちを強制できなければゲームは永遠に続き、引き分けです。</translation>
    </message>
    <message>
        <source>Slide one token along an arrow.</source>
        <translation>駒を 1 個、矢印に沿って動かします。</translation>
    </message>
    <message>
        <source>Slide from %1 to %2</source>
        <translation>%1 から %2 へ進める</translation>
    </message>
    <message>
        <source>There is no token on %1.</source>
        <translation>%1 に駒はありません。</translation>
    </message>
    <message>
        <source>No arrow leads from %1 to %2.</source>
        <translation>%1 から %2 への矢印はありません。</translation>
    </message>
    <message>
        <source>SG value; ∞ has none</source>
        <translation>SG 値（∞ は値なし）</translation>
    </message>
</context>
<context>
    <name>Topple</name>
    <message>
        <source>Toppling Dominoes</source>
        <translation>ドミノ倒し</translation>
    </message>
    <message>
        <source>On your turn, topple one domino to the left or to the right. It knocks down every domino on that side of it, up to a gap, and they all leave the game.</source>
        <translation>自分の番では、ドミノを 1 つ左か右に倒します。その側のドミノは切れ目まですべて倒れ、ゲームから除かれます。</translation>
    </message>
    <message>
        <source>Alice (Left) topples blue dominoes, written L, which have round pips. Bob (Right) topples red ones, written R, which have square pips. Either may topple a green one, written G, which has a pip of each kind.</source>
        <translation>Alice（左）は丸い目の青いドミノ（L）を倒します。Bob（右）は四角い目の赤いドミノ（R）を倒します。両方の目がある緑のドミノ（G）はどちらも倒せます。</translation>
    </message>
    <message>
        <source>Topple a domino, and all on one side of it: Alice a blue or green one, and Bob a red or green one.</source>
        <translation>ドミノを 1 つ、その片側のすべてとともに倒します。Alice は青か緑、Bob は赤か緑です。</translation>
    </message>
    <message>
        <source>Topple %1 to the left</source>
        <translation>%1 を左に倒す</translation>
    </message>
    <message>
        <source>Topple %1 to the right</source>
        <translation>%1 を右に倒す</translation>
    </message>
    <message>
        <source>%1 may topple only blue or green dominoes here.</source>
        <translation>%1 がここで倒せるのは青か緑のドミノだけです。</translation>
    </message>
    <message>
        <source>%1 may topple only red or green dominoes here.</source>
        <translation>%1 がここで倒せるのは赤か緑のドミノだけです。</translation>
    </message>
    <message>
        <source>This row, repeated and cut off after n places</source>
        <translation>この列を繰り返し、n 個目で切ったもの</translation>
    </message>
</context>
<context>
    <name>Turning</name>
    <message>
        <source>The rightmost coin that you turn must go from heads (H) to tails (T). The others may go either way.</source>
        <translation>裏返す中で最も右のコインは、表（H）から裏（T）にしなければなりません。他はどちら向きでも構いません。</translation>
    </message>
    <message>
        <source>Turn coin %1</source>
        <translation>コイン %1 を裏返す</translation>
    </message>
    <message>
        <source>Turn coins %1 to %2</source>
        <translation>コイン %1 から %2 を裏返す</translation>
    </message>
    <message>
        <source>Turn coins %1 and %2</source>
        <translation>コイン %1 と %2 を裏返す</translation>
    </message>
    <message>
        <source>Turn coins %1, %2 and %3</source>
        <translation>コイン %1、%2、%3 を裏返す</translation>
    </message>
    <message>
        <source>H for heads or T for tails</source>
        <translation>表の H か裏の T</translation>
    </message>
    <message>
        <source>Turning a coin to tails is as good as adding a second head there, because two equal games cancel. So each head is a game of its own.</source>
        <translation>同じゲーム 2 つは打ち消し合うので、コインを裏にするのは、そこに表をもう 1 枚加えるのと同じです。よって表のコインはそれぞれ独立したゲームです。</translation>
    </message>
    <message>
        <source>Take a head at coin %1 as the example.</source>
        <translation>コイン %1 の表を例にします。</translation>
    </message>
    <message>
        <source>The rightmost coin that you turn must show heads.</source>
        <translation>裏返す中で最も右のコインは表でなければなりません。</translation>
    </message>
    <message>
        <source>Turning Turtles</source>
        <translation>カメ返し</translation>
    </message>
    <message>
        <source>On your turn, turn over one coin or two.</source>
        <translation>手番ではコインを 1 枚か 2 枚裏返します。</translation>
    </message>
    <message>
        <source>Mock Turtles</source>
        <translation>にせウミガメ</translation>
    </message>
    <message>
        <source>On your turn, turn over one, two or three coins.</source>
        <translation>手番ではコインを 1 枚から 3 枚裏返します。</translation>
    </message>
    <message>
        <source>The ruler game</source>
        <translation>ルーラー</translation>
    </message>
    <message>
        <source>On your turn, turn over one coin, or any run of neighbouring coins.</source>
        <translation>手番ではコインを 1 枚、または連続する何枚かを裏返します。</translation>
    </message>
    <message>
        <source>Turn over one coin or two, of which the rightmost goes from heads to tails.</source>
        <translation>コインを 1 枚か 2 枚裏返します。そのうち最も右のコインは表から裏にします。</translation>
    </message>
    <message>
        <source>Turn over up to three coins, of which the rightmost goes from heads to tails.</source>
        <translation>コインを 3 枚まで裏返します。そのうち最も右のコインは表から裏にします。</translation>
    </message>
    <message>
        <source>Turn over a run of neighbouring coins, of which the rightmost goes from heads to tails.</source>
        <translation>連続するコインを裏返します。そのうち最も右のコインは表から裏にします。</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message>
        <source>A whole number n is n spare moves for Alice (Left), or for Bob (Right) if it is negative.</source>
        <translation>整数 n は Alice（左）の n 手分の余裕を表します。負なら Bob（右）の余裕です。</translation>
    </message>
    <message>
        <source>In a fraction such as 3/8, Alice may subtract one unit of the denominator, here 1/8, and Bob may add one.</source>
        <translation>3/8 のような分数では、Alice は分母の 1 単位（ここでは 1/8）を引くことができ、Bob は足すことができます。</translation>
    </message>
    <message>
        <source>A nimber ∗n is a Nim heap: either player may change it to any smaller nimber. A number with a nimber attached stays as it is until the nimber is gone.</source>
        <translation>ニム数 ∗n はニムの山で、どちらのプレイヤーもより小さい任意のニム数に変えられます。ニム数の付いた数は、ニム数がなくなるまで変わりません。</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>%1 から %2 にする</translation>
    </message>
    <message>
        <source>%1 has no move in %2.</source>
        <translation>%2 には %1 の打てる手がありません。</translation>
    </message>
    <message>
        <source>The new nimber must be smaller than %1.</source>
        <translation>新しいニム数は %1 より小さくしてください。</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>In {A, B | C}, Alice may move to A or B, and Bob to C. ±A is {A | −A}, and ↑ is {0 | ∗}. A value is played in its canonical form, the simplest that it has.</source>
        <translation>{A, B | C} では、Alice は A か B へ、Bob は C へ進めます。±A は {A | −A}、↑ は {0 | ∗} です。値は最も簡単な形である標準形で対局します。</translation>
    </message>
    <message>
        <source>In {A | B}, Alice may move to A, and Bob to B.</source>
        <translation>{A | B} では、Alice は A へ、Bob は B へ進めます。</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Alice (Left) wins, whoever starts</source>
        <translation>先後によらず Alice（左）の勝ち</translation>
    </message>
    <message>
        <source>Bob (Right) wins, whoever starts</source>
        <translation>先後によらず Bob（右）の勝ち</translation>
    </message>
    <message>
        <source>The player to move wins</source>
        <translation>手番側の勝ち</translation>
    </message>
    <message>
        <source>The player to move loses</source>
        <translation>手番側の負け</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>Both players have the same moves. %1</source>
        <translation>両者の打てる手は同じです。%1</translation>
    </message>
    <message>
        <source>Who cannot move loses.</source>
        <translation>着手できなくなった方が負けです。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. Who cannot move in any of them loses.</source>
        <translation>手番では、どれか 1 つのゲームで着手します。どのゲームでも着手できなくなった方が負けです。</translation>
    </message>
    <message>
        <source>Best play can end in a draw</source>
        <translation>最善を尽くすと引き分けになることがあります</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>勝者なし</translation>
    </message>
    <message>
        <source>This position has no value to copy.</source>
        <translation>この局面にはコピーできる値がありません。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The larger total wins.</source>
        <translation>合計の大きい方が勝ちです。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. Play ends when the player to move cannot, and the larger total wins.</source>
        <translation>自分の番に、どれか 1 つのゲームで手を打ちます。手番の人が打てなくなったら終わりで、合計の大きい方が勝ちです。</translation>
    </message>
    <message>
        <source>%1 Endless play is a draw.</source>
        <translation>%1終わらなければ引き分けです。</translation>
    </message>
    <message>
        <source>Misère play: who cannot move wins.</source>
        <translation>逆形: 手を打てなくなった方が勝ちです。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. This is misère play, so who cannot move in any of them wins.</source>
        <translation>自分の番に、どれか 1 つのゲームで手を打ちます。逆形なので、どのゲームでも打てなくなった方が勝ちです。</translation>
    </message>
    <message>
        <source>A draw, whoever starts</source>
        <translation>どちらが先手でも引き分け</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts; else a draw</source>
        <translation>%2 が先手なら %1 の勝ち、そうでなければ引き分け</translation>
    </message>
    <message>
        <source>only positions under normal play, with no score, can be compared</source>
        <translation>比較できるのは、得点のない正規形の局面だけです</translation>
    </message>
    <message>
        <source>The game&apos;s own rules say who wins.</source>
        <translation>どちらが勝つかは、このゲーム自身のルールが決めます。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A bag is a number</source>
        <translation>袋は数である</translation>
    </message>
    <message>
        <source>Its minus sign swaps the players, and so the sign of every value.</source>
        <translation>マイナス記号で両者の役割が入れ替わるので、すべての値の符号も反転します。</translation>
    </message>
    <message>
        <source>Each player&apos;s best option</source>
        <translation>両者の最善の選択肢</translation>
    </message>
    <message>
        <source>In %1, Alice wants a high value. The highest that she can move to is %2.</source>
        <translation>%1 で、Alice は大きい値を目打ちます。移れる最大の値は %2 です。</translation>
    </message>
    <message>
        <source>Alice has no move in %1.</source>
        <translation>%1 には Alice の打てる手がありません。</translation>
    </message>
    <message>
        <source>Bob wants a low one. The lowest that he can move to is %1.</source>
        <translation>Bob は小さい値を目打ちます。移れる最小の値は %1 です。</translation>
    </message>
    <message>
        <source>Bob has no move in it.</source>
        <translation>そこには Bob の打てる手がありません。</translation>
    </message>
    <message>
        <source>The simplest number</source>
        <translation>最簡数</translation>
    </message>
    <message>
        <source>The value of %1 is the simplest number above Alice&apos;s options and below Bob&apos;s: %2.</source>
        <translation>%1 の値は、Alice の選択肢より大きく Bob の選択肢より小さい最簡数、つまり %2 です。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>The exact sum</source>
        <translation>厳密な和</translation>
    </message>
    <message>
        <source>Numbers add as usual.</source>
        <translation>数は普通に足せます。</translation>
    </message>
    <message>
        <source>A stone is a game</source>
        <translation>石はゲームである</translation>
    </message>
    <message>
        <source>A heap is a game</source>
        <translation>山はゲームである</translation>
    </message>
    <message>
        <source>a stone in %1</source>
        <translation>%1 の石</translation>
    </message>
    <message>
        <source>The mex is the first gap</source>
        <translation>mex は最初の欠番</translation>
    </message>
    <message>
        <source>The options of %1 have every SG value below %2, and not %2 itself. So its SG value is %2.</source>
        <translation>「%1」の選択肢には %2 未満の SG 値がすべて現れ、%2 自身は現れません。よって SG 値は %2 です。</translation>
    </message>
    <message>
        <source>Each move of %1 leaves two stones, worth the xor of their SG values.</source>
        <translation>%1を動かすと石が 2 個でき、その値は両者の SG 値のニム和です。</translation>
    </message>
    <message>
        <source>The first value that no option has, the mex, is %1. That is its SG value.</source>
        <translation>どの選択肢にもない最初の値（mex）は %1 です。これが SG 値です。</translation>
    </message>
    <message>
        <source>Pairs cancel</source>
        <translation>ペアは打ち消し合う</translation>
    </message>
    <message>
        <source>Two stones in one pile cancel: whatever one player does with the first, the other copies with the second.</source>
        <translation>同じ山の 2 個の石は打ち消し合います。一方が片方の石で何をしても、相手はもう片方でまねできるからです。</translation>
    </message>
    <message>
        <source>Every pile is even, so nothing is left.</source>
        <translation>どの山も偶数個なので、何も残りません。</translation>
    </message>
    <message>
        <source>So only the odd piles count, with one stone each.</source>
        <translation>よって奇数個の山だけを、石 1 個ずつとして考えます。</translation>
    </message>
    <message>
        <source>nim-sum</source>
        <translation>ニム和</translation>
    </message>
    <message>
        <source>The nim-sum</source>
        <translation>ニム和</translation>
    </message>
    <message>
        <source>SG values add in binary, without carrying: a column gives 1 if it has an odd number of ones.</source>
        <translation>SG 値は 2 進法で繰り上がりなしに足します。1 が奇数個ある桁は 1 になります。</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>勝つのはどちらか</translation>
    </message>
    <message>
        <source>The sum %1 is above 0, so Alice wins, whoever starts.</source>
        <translation>和 %1 は 0 より大きいので、先後によらず Alice の勝ちです。</translation>
    </message>
    <message>
        <source>The sum %1 is below 0, so Bob wins, whoever starts.</source>
        <translation>和 %1 は 0 より小さいので、先後によらず Bob の勝ちです。</translation>
    </message>
    <message>
        <source>The nimber %1 does not change that: any number but 0 outweighs every nimber.</source>
        <translation>ニム数 %1 があっても変わりません。0 以外の数は、どのニム数よりも優先されます。</translation>
    </message>
    <message>
        <source>The numbers add up to 0, so they favour neither player.</source>
        <translation>数の和は 0 なので、どちらにも有利に働きません。</translation>
    </message>
    <message>
        <source>The nim-sum %1 is not 0, so some move makes it 0. %2 is to move, and wins.</source>
        <translation>ニム和 %1 は 0 でないので、0 にする手があります。手番の %2 の勝ちです。</translation>
    </message>
    <message>
        <source>%1 is to move but has no move, and so loses.</source>
        <translation>%1 の手番ですが、打てる手がないので負けです。</translation>
    </message>
    <message>
        <source>The value is 0, and every move spoils that. %1 is to move, and loses.</source>
        <translation>値は 0 で、どの手を打っても 0 でなくなります。手番の %1 の負けです。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>着手前</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>%1 was</source>
        <translation>元の%1</translation>
    </message>
    <message>
        <source>it becomes</source>
        <translation>変化後</translation>
    </message>
    <message>
        <source>after</source>
        <translation>着手後</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>That gives away %1, and leaves %2.</source>
        <translation>この手で %1 だけ損をし、%2 が残ります。</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>この手</translation>
    </message>
    <message>
        <source>The sum still favours %1.</source>
        <translation>和はなお %1 に有利です。</translation>
    </message>
    <message>
        <source>%1 refutes it with “%2”, which leaves %3.</source>
        <translation>%1 は「%2」でとがめ、%3 が残ります。</translation>
    </message>
    <message>
        <source>It cannot be played here: %1.</source>
        <translation>ここでは打てません：%1。</translation>
    </message>
    <message>
        <source>Why this move loses</source>
        <translation>この手が負ける理由</translation>
    </message>
    <message>
        <source>A winning move</source>
        <translation>必勝手</translation>
    </message>
    <message>
        <source>Even the best try loses</source>
        <translation>最善を尽くしても負け</translation>
    </message>
    <message>
        <source>A move changes one heap and leaves the others alone, so each heap is a game of its own.</source>
        <translation>1 手で変わる山は 1 つだけで、ほかはそのままなので、各山は独立したゲームです。</translation>
    </message>
    <message>
        <source>Take heap %1 as the example.</source>
        <translation>山 %1 を例にします。</translation>
    </message>
    <message>
        <source>Simplest means the whole number nearest 0, or else the fraction with the smallest denominator among 2, 4, 8, …</source>
        <translation>最簡数とは 0 に最も近い整数のことで、整数がなければ、分母が 2, 4, 8, … のうち最小の分数のことです。</translation>
    </message>
    <message>
        <source>A head is a game</source>
        <translation>表 1 枚が 1 つのゲーム</translation>
    </message>
    <message>
        <source>a head at %1</source>
        <translation>%1 の表</translation>
    </message>
    <message>
        <source>Cold pairs</source>
        <translation>後手必勝の組</translation>
    </message>
    <message>
        <source>Each move from %1 leads to an option with an SG value of its own.</source>
        <translation>「%1」からはどの手を打っても選択肢の 1 つに進み、選択肢はそれぞれ SG 値を持ちます。</translation>
    </message>
    <message>
        <source>An option of two heaps is worth the xor of their SG values.</source>
        <translation>山 2 つからなる選択肢の値は、それらの SG 値のニム和です。</translation>
    </message>
    <message>
        <source>Its SG value is too far out to compute, but it is not 0. %1 is to move, and wins.</source>
        <translation>局面が大きすぎて SG 値は計算できませんが、0 ではありません。手番の %1 の勝ちです。</translation>
    </message>
    <message>
        <source>the turned coins</source>
        <translation>裏返すコイン</translation>
    </message>
    <message>
        <source>That leaves a cold pair.</source>
        <translation>後手必勝の組が残ります。</translation>
    </message>
    <message>
        <source>That leaves a pair that is not cold.</source>
        <translation>後手必勝でない組が残ります。</translation>
    </message>
    <message>
        <source>The canonical form</source>
        <translation>標準形</translation>
    </message>
    <message>
        <source>It has too many options to list. Together they give %1.</source>
        <translation>選択肢が多すぎて列挙できません。全体として %1 になります。</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>These are the values that each player can move %1 to, each listed once.</source>
        <translation>%1 から各プレイヤーが 1 手で移れる値を、重複なく並べています。</translation>
    </message>
    <message>
        <source>%1 never needs %2, because %3 is at least as good for %1.</source>
        <translation>%1 にとって %3 は同等以上なので、%1 が %2 を選ぶ必要はありません。</translation>
    </message>
    <message>
        <source>Dominated options</source>
        <translation>劣位な選択肢</translation>
    </message>
    <message>
        <source>If %1 moves to %2, %3 answers with %4, and is at least as well off as before.</source>
        <translation>%1 が %2 へ進むと、%3 は %4 で応じ、元と同等以上の形勢になります。</translation>
    </message>
    <message>
        <source>A reversible option</source>
        <translation>打ち消し可能な選択肢</translation>
    </message>
    <message>
        <source>%1 has no move from there, so the option simply goes.</source>
        <translation>そこから %1 の手はないので、この選択肢は単に消えます。</translation>
    </message>
    <message>
        <source>So the option is bypassed: it gives way to those that %1 has from there.</source>
        <translation>そこでこの選択肢を迂回し、そこからの %1 の選択肢に置き換えます。</translation>
    </message>
    <message>
        <source>A number fits if no option of Alice&apos;s is at least it, and none of Bob&apos;s is at most it. The value is the simplest number that fits: %1.</source>
        <translation>ある数について、それ以上の Alice の選択肢も、それ以下の Bob の選択肢もないとき、その数は適合するといいます。値は、適合する数の中の最簡数 %1 です。</translation>
    </message>
    <message>
        <source>No option is dominated or reversible now. What is left is written %1.</source>
        <translation>劣位な選択肢も打ち消し可能な選択肢もなくなりました。残りを %1 と書きます。</translation>
    </message>
    <message>
        <source>More steps of the same two kinds leave these options, written %1.</source>
        <translation>同じ 2 種類の簡約を続けるとこれらの選択肢が残り、%1 と書きます。</translation>
    </message>
    <message>
        <source>Games add up to a game, which has a canonical form of its own.</source>
        <translation>ゲームの和もゲームであり、それ自身の標準形を持ちます。</translation>
    </message>
    <message>
        <source>Whoever starts, best play stops at the number %1.</source>
        <translation>先後によらず、最善の対局は数 %1 で止まります。</translation>
    </message>
    <message>
        <source>Best play stops at the number %1 if Alice starts, and at %2 if Bob does.</source>
        <translation>最善の対局は、Alice が先手なら数 %1 で、Bob が先手なら %2 で止まります。</translation>
    </message>
    <message>
        <source>So the sum is above 0, and Alice wins, whoever starts.</source>
        <translation>よって和は 0 より大きく、先後によらず Alice の勝ちです。</translation>
    </message>
    <message>
        <source>So the sum is below 0, and Bob wins, whoever starts.</source>
        <translation>よって和は 0 より小さく、先後によらず Bob の勝ちです。</translation>
    </message>
    <message>
        <source>So the sum is confused with 0: whoever starts wins, and that is %1.</source>
        <translation>よって和は 0 と比較不能で、先手である %1 の勝ちです。</translation>
    </message>
    <message>
        <source>A game and its options</source>
        <translation>ゲームとその選択肢</translation>
    </message>
    <message>
        <source>This game is a number</source>
        <translation>このゲームは数</translation>
    </message>
    <message>
        <source>The sum is the nimber %1, which the player to move can bring to 0. %2 is to move, and wins.</source>
        <translation>和はニム数 %1 で、手番側はこれを 0 にできます。手番の %2 の勝ちです。</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>%1 が残ります。</translation>
    </message>
    <message>
        <source>%1 never needs an option that is struck out, because another is at least as good.</source>
        <translation>取り消し線の選択肢は、同等以上のものが他にあるので %1 には不要です。</translation>
    </message>
    <message>
        <source>If %1 starts, it is %2&apos;s turn when play reaches 0, so %2 loses.</source>
        <translation>%1 が先手なら、0 に達したときは %2 の番なので、%2 の負けです。</translation>
    </message>
    <message>
        <source>Write the heaps&apos; sizes in binary, and add them without carrying: a column gives 1 if it has an odd number of ones.</source>
        <translation>山の大きさを 2 進法で書き、繰り上がりなしに足します。1 が奇数個ある桁は 1 になります。</translation>
    </message>
    <message>
        <source>Always move to 0</source>
        <translation>常に 0 にする</translation>
    </message>
    <message>
        <source>From the nim-sum 0, a move changes one row, and so spoils some column.</source>
        <translation>ニム和が 0 のとき、1 手で変わるのは 1 行だけなので、必ずどこかの桁が崩れます。</translation>
    </message>
    <message>
        <source>From any other nim-sum, a heap with a 1 in its highest column can be lowered to mend them all.</source>
        <translation>ニム和が 0 でないときは、その最上位の桁に 1 を持つ山を減らせば、すべての桁を直せます。</translation>
    </message>
    <message>
        <source>The game ends at 0, so the player who keeps moving to 0 takes the last counter.</source>
        <translation>ゲームは 0 で終わるので、0 にし続けた側が最後の石を取ります。</translation>
    </message>
    <message>
        <source>The nim-sum is 0, and every move spoils that. %1 is to move, and loses.</source>
        <translation>ニム和は 0 で、どの手を打っても 0 でなくなります。手番の %1 の負けです。</translation>
    </message>
    <message>
        <source>“%1” leaves the nim-sum %2.</source>
        <translation>「%1」の後、ニム和は %2 になります。</translation>
    </message>
    <message>
        <source>“%1” leaves the value %2.</source>
        <translation>「%1」の後、値は %2 になります。</translation>
    </message>
    <message>
        <source>With %1 to move, %2 ends %3 ahead.</source>
        <translation>%1 の手番なら、%2 が %3 点差で勝ちます。</translation>
    </message>
    <message>
        <source>With %1 to move, the totals end equal.</source>
        <translation>%1 の手番なら、同点で終わります。</translation>
    </message>
    <message>
        <source>%1 is to move but has no move, and so wins.</source>
        <translation>%1 の手番ですが打つ手がないので、その勝ちです。</translation>
    </message>
    <message>
        <source>%1 is to move. Neither player can force a win, so it is a draw.</source>
        <translation>%1 の手番です。どちらも勝ちを強制できないので、引き分けです。</translation>
    </message>
    <message>
        <source>With %1 to move, %2 wins, and play ends by move %3 at the latest.</source>
        <translation>%1 の手番なら %2 の勝ちで、遅くとも %3 手目で終わります。</translation>
    </message>
    <message>
        <source>%1 is to move, and wins.</source>
        <translation>%1 の手番で、その勝ちです。</translation>
    </message>
    <message>
        <source>%1 is to move, and loses.</source>
        <translation>%1 の手番で、その負けです。</translation>
    </message>
    <message>
        <source>“%1” leaves a position of %2.</source>
        <translation>「%1」の後は、%2 の局面になります。</translation>
    </message>
    <message>
        <source>%1 answers with “%2”, and wins.</source>
        <translation>%1 は「%2」と応じて勝ちます。</translation>
    </message>
    <message>
        <source>%1 answers with “%2”, and holds a draw.</source>
        <translation>%1 は「%2」と応じて引き分けを保ちます。</translation>
    </message>
    <message>
        <source>A drawing move</source>
        <translation>引き分けにする手</translation>
    </message>
    <message>
        <source>Working backwards</source>
        <translation>終局からさかのぼる</translation>
    </message>
    <message>
        <source>The score is Alice&apos;s total less Bob&apos;s. Alice picks the move that makes it highest at the end, and Bob the one that makes it lowest.</source>
        <translation>得点は Alice の合計から Bob の合計を引いたものです。Alice は最終得点が最大になる手を、Bob は最小になる手を選びます。</translation>
    </message>
    <message>
        <source>That is known at the end of the game, and so, a move at a time, for each position before it.</source>
        <translation>得点は終局では分かっているので、そこから 1 手ずつさかのぼれば、どの局面でも分かります。</translation>
    </message>
    <message>
        <source>The number of positions looked at here is %1.</source>
        <translation>ここで調べた局面は %1 個です。</translation>
    </message>
    <message>
        <source>Where this move leads</source>
        <translation>この手の行き先</translation>
    </message>
    <message>
        <source>Fuse the cycles</source>
        <translation>閉路を融合する</translation>
    </message>
    <message>
        <source>All the edges of %1 are green. By the fusion principle, the vertices on a cycle can be fused into one without changing the value. The edges between them become loops.</source>
        <translation>%1 の辺はすべて緑です。融合原理により、閉路上の頂点を 1 つに融合しても値は変わりません。それらの間の辺はループになります。</translation>
    </message>
    <message>
        <source>%1 vertices fuse into vertex %2, which then has %3 loops.</source>
        <translation>%1 個の頂点が頂点 %2 に融合し、そこにループが %3 本できます。</translation>
    </message>
    <message>
        <source>Here the only cycles are loops already.</source>
        <translation>ここでは、閉路はもともとループだけです。</translation>
    </message>
    <message>
        <source>In all, %1 groups of vertices fuse in this way.</source>
        <translation>全部で %1 組の頂点がこのように融合します。</translation>
    </message>
    <message>
        <source>A loop is one move, like a Nim heap of 1, so loops cancel in pairs. The other edges now form a tree.</source>
        <translation>ループは大きさ 1 のニムの山と同じく 1 手なので、2 本ずつ打ち消し合います。残りの辺は木になります。</translation>
    </message>
    <message>
        <source>The colon principle</source>
        <translation>コロン原理</translation>
    </message>
    <message>
        <source>A green stalk of n edges is a Nim heap of n. By the colon principle, the branches at a vertex can be replaced by one stalk, whose length is their nim-sum.</source>
        <translation>辺が n 本の緑の茎は、大きさ n のニムの山です。コロン原理により、ある頂点から出る枝は、そのニム和の長さの茎 1 本に置き換えられます。</translation>
    </message>
    <message>
        <source>So work from the top down. Each edge adds 1 to the stalk that stands on it.</source>
        <translation>そこで、上から下へ計算します。辺を 1 本下りるごとに、その上の茎の長さに 1 を足します。</translation>
    </message>
    <message>
        <source>Branches or loops meet at %1 vertices above the ground. The next steps show the lowest %2.</source>
        <translation>地面より上で枝やループが集まる頂点は %1 個あります。次のステップでは、下から %2 個を示します。</translation>
    </message>
    <message>
        <source>1 loop</source>
        <translation>ループ 1 本</translation>
    </message>
    <message>
        <source>%1 loops</source>
        <translation>ループ %1 本</translation>
    </message>
    <message>
        <source>branch to %1</source>
        <translation>%1 への枝</translation>
    </message>
    <message>
        <source>At the ground</source>
        <translation>地面では</translation>
    </message>
    <message>
        <source>At vertex %1</source>
        <translation>頂点 %1 では</translation>
    </message>
    <message>
        <source>What stands on the ground has the nim-sum %1. That is the SG value of %2.</source>
        <translation>地面に立つもののニム和は %1 です。これが %2 の SG 値です。</translation>
    </message>
    <message>
        <source>What stands on %1 is worth a stalk of %2. With the edge below it, that makes a stalk of %3.</source>
        <translation>%1 の上にあるものは、長さ %2 の茎と同じ値です。その下の辺と合わせると、長さ %3 の茎になります。</translation>
    </message>
    <message>
        <source>Start where the player to move has no move: under misère play, that is a win.</source>
        <translation>手番の人に手がない局面から始めます。逆形では、これは勝ちです。</translation>
    </message>
    <message>
        <source>Start where the player to move has no move: that is a loss.</source>
        <translation>手番の人に手がない局面から始めます。これは負けです。</translation>
    </message>
    <message>
        <source>A position is a win if some move leads to a loss, and a loss if every move leads to a win.</source>
        <translation>負けの局面へ進む手があれば勝ちの局面、どの手も勝ちの局面へ進むなら負けの局面です。</translation>
    </message>
    <message>
        <source>Whatever is never decided in this way is a draw: each player can always keep clear of a loss.</source>
        <translation>この方法で決まらない局面は引き分けです。どちらも負けを避け続けられます。</translation>
    </message>
    <message>
        <source>Vertex %1 gets %2</source>
        <translation>頂点 %1 は %2</translation>
    </message>
    <message>
        <source>No arrow leaves %1, so its SG value is 0.</source>
        <translation>%1 から出る矢印はないので、SG 値は 0 です。</translation>
    </message>
    <message>
        <source>No arrow from %1 leads to a 0.</source>
        <translation>%1 から 0 へ向かう矢印はありません。</translation>
    </message>
    <message>
        <source>Arrows from %1 lead to every value below %2, and none leads to %2.</source>
        <translation>%1 からは %2 未満のすべての値へ矢印があり、%2 へはありません。</translation>
    </message>
    <message>
        <source>Its arrows to vertices without a label do not matter: from each of those, the other player can move to a %1.</source>
        <translation>ラベルのない頂点への矢印は問題になりません。そのどれからも、相手は %1 へ動かせるからです。</translation>
    </message>
    <message>
        <source>The other vertices</source>
        <translation>そのほかの頂点</translation>
    </message>
    <message>
        <source>The labelling goes on in the same way, to %1 vertices in all.</source>
        <translation>同じようにして、全部で %1 個の頂点にラベルが付きます。</translation>
    </message>
    <message>
        <source>Some vertices never get a value, as play from them can keep to a cycle. They are labelled ∞, with the values that they have an arrow to.</source>
        <translation>閉路を回り続けられるため、値の付かない頂点もあります。それらには ∞ と、矢印の先にある値を記します。</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>足し合わせる</translation>
    </message>
    <message>
        <source>Two or more tokens are on an ∞. Whichever of them is moved, another is left to keep play going.</source>
        <translation>2 個以上の駒が ∞ の上にあります。どれを動かしても別の駒が残るので、ゲームを続けられます。</translation>
    </message>
    <message>
        <source>Each token is a game of its own. The nim-sum of all that has a value is %1.</source>
        <translation>駒はそれぞれが 1 つのゲームです。値のあるものすべてのニム和は %1 です。</translation>
    </message>
    <message>
        <source>As in Nim, the player to move loses just when that is 0.</source>
        <translation>ニムと同じく、これが 0 のときに限り手番の人の負けです。</translation>
    </message>
    <message>
        <source>The token on %1 is labelled %2. The player to move wins if it can go to the value %3, and else it is a draw.</source>
        <translation>%1 の駒のラベルは %2 です。この駒を値 %3 へ動かせれば手番の人の勝ち、そうでなければ引き分けです。</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The games add up to %1.</source>
        <translation>ゲームの和は %1 です。</translation>
    </message>
    <message>
        <source>Before the &amp; is its onside: what it is worth if endless play counts as a win for Alice. After it is its offside, the same for Bob.</source>
        <translation>&amp; の前はオンサイドで、終わらない対局を Alice の勝ちとしたときの値です。後ろはオフサイドで、Bob の勝ちとしたときの値です。</translation>
    </message>
    <message>
        <source>Labelling the vertices</source>
        <translation>頂点にラベルを付ける</translation>
    </message>
    <message>
        <source>Each vertex gets the least value that it has no arrow to. Arrows may form cycles, so all the 0s are found first, then the 1s, and so on.</source>
        <translation>各頂点には、矢印の先にない最小の値を付けます。閉路があり得るので、まず 0 をすべて求め、次に 1、と進めます。</translation>
    </message>
    <message>
        <source>Take %1 as the example. Its value comes from its options: the values that the players can move to.</source>
        <translation>%1 を例にとります。その値は選択肢、つまりプレイヤーが動かせる先の値から決まります。</translation>
    </message>
    <message>
        <source>The game is over, and %1 has won.</source>
        <translation>ゲームは終わり、%1 が勝ちました。</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw.</source>
        <translation>ゲームは終わり、引き分けです。</translation>
    </message>
    <message>
        <source>The rules say who has won at each end of the game.</source>
        <translation>ゲームが終わる各局面での勝敗は、ルールが決めます。</translation>
    </message>
    <message>
        <source>Before that, the player to move wins if some move leaves the other a loss, and loses if every move leaves the other a win.</source>
        <translation>それより前では、相手の負けになる手が 1 つでもあれば手番の側の勝ちで、どの手も相手の勝ちになるなら負けです。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>The weight %1 is at least 2, so Alice wins, whoever starts.</source>
        <translation>原子量 %1 は 2 以上なので、どちらが先手でも Alice の勝ちです。</translation>
    </message>
    <message>
        <source>The weight %1 is at most −2, so Bob wins, whoever starts.</source>
        <translation>原子量 %1 は −2 以下なので、どちらが先手でも Bob の勝ちです。</translation>
    </message>
    <message>
        <source>The weight is 0, which decides nothing. It takes the exact value to say who wins.</source>
        <translation>原子量は 0 で、これだけでは決まりません。勝者を知るには正確な値が必要です。</translation>
    </message>
    <message>
        <source>The weight %1 is confused with 0, so whoever starts wins.</source>
        <translation>原子量 %1 は 0 と比較不能なので、先手の勝ちです。</translation>
    </message>
    <message>
        <source>The weight %1 puts %2 ahead, but not by a full 2. So %2 wins by starting; if %3 starts, it takes the exact value to say who wins.</source>
        <translation>原子量 %1 では %2 が有利ですが、差は 2 に届きません。よって %2 は先手なら勝ちます。%3 が先手の場合、勝者を知るには正確な値が必要です。</translation>
    </message>
    <message>
        <source>Atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>Each part is all-small, so it has an atomic weight: about how many ↑ it is worth. The weights add up.</source>
        <translation>どの部分も全微小なので、原子量（およそ ↑ 何個分か）があります。原子量は足し合わせられます。</translation>
    </message>
    <message>
        <source>This game is all-small, so it has an atomic weight: about how many ↑ it is worth. That is %1.</source>
        <translation>このゲームは全微小なので、原子量（およそ ↑ 何個分か）があります。それは %1 です。</translation>
    </message>
    <message>
        <source>The two-ahead rule</source>
        <translation>2 差の法則</translation>
    </message>
    <message>
        <source>The mean is 0, which favours nobody. It takes the exact value to say who wins.</source>
        <translation>平均値は 0 で、どちらにも有利ではありません。勝者を知るには正確な値が必要です。</translation>
    </message>
    <message>
        <source>Mean and temperature</source>
        <translation>平均値と温度</translation>
    </message>
    <message>
        <source>This game is worth its mean, %1, give or take its temperature, %2, which is what moving first is worth.</source>
        <translation>このゲームの価値は平均値 %1 で、そこから温度 %2 だけ上下します。温度は先に指すことの価値です。</translation>
    </message>
    <message>
        <source>%1, t = %2</source>
        <translation>%1、t = %2</translation>
    </message>
    <message>
        <source>Where to play</source>
        <translation>どこに指すか</translation>
    </message>
    <message>
        <source>As a rule of thumb, play where the temperature is highest: in %1, at %2.</source>
        <translation>目安は、温度が最も高いところに指すことです。それは %1 で、温度は %2 です。</translation>
    </message>
    <message>
        <source>This move is made where the temperature is highest.</source>
        <translation>この手は温度が最も高いところに指しています。</translation>
    </message>
    <message>
        <source>A move in %1, where the temperature is highest, wins too.</source>
        <translation>温度が最も高い %1 に指しても勝てます。</translation>
    </message>
    <message>
        <source>The rule of thumb fails here: every move at the highest temperature, %1, loses.</source>
        <translation>ここでは目安が外れます。最高の温度 %1 のところに指す手は、どれも負けです。</translation>
    </message>
    <message>
        <source>“%1” lets %2 win.</source>
        <translation>「%1」では %2 が勝てるようになります。</translation>
    </message>
    <message>
        <source>%1 is to move, and wins: there is a move to which %2 has no winning reply.</source>
        <translation>%1 の手番で、%1 の勝ちです。%2 に勝てる応手がない手があります。</translation>
    </message>
    <message>
        <source>%1 is to move, and loses: %2 has a winning reply to every move.</source>
        <translation>%1 の手番で、%1 の負けです。どの手にも %2 に勝てる応手があります。</translation>
    </message>
    <message>
        <source>%1 is then to move, and has no winning move.</source>
        <translation>すると %1 の手番になり、必勝手はありません。</translation>
    </message>
    <message>
        <source>Proved by search</source>
        <translation>探索による証明</translation>
    </message>
    <message>
        <source>The value of this position is not known, but who wins can be proved without it.</source>
        <translation>この局面の値は分かっていませんが、勝者は値なしで証明できます。</translation>
    </message>
    <message>
        <source>The player to move wins if some move leaves the other a loss, and loses if every move leaves the other a win. A search has followed that until each line of play was decided.</source>
        <translation>手番のプレイヤーは、相手を負けにする手が 1 つでもあれば勝ち、どの手でも相手が勝つなら負けです。探索は、すべての変化に決着がつくまでこれをたどりました。</translation>
    </message>
    <message>
        <source>the region at %1</source>
        <translation>%1 の領域</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>An option of two or three heaps is worth the xor of their SG values.</source>
        <translation>2 つまたは 3 つの山からなる選択肢の値は、それらの SG 値の xor です。</translation>
    </message>
    <message>
        <source>A player who is ahead by an atomic weight of 2 or more wins, whoever starts. A player who is ahead by less wins by starting.</source>
        <translation>原子量で 2 以上リードしているプレイヤーは、どちらが先手でも勝ちます。リードがそれより小さいプレイヤーは、先手なら勝ちます。</translation>
    </message>
    <message>
        <source>The mean %1 puts %2 ahead by more than %3, so %2 wins, whoever starts.</source>
        <translation>平均値 %1 では %2 のリードが %3 を上回るので、どちらが先手でも %2 の勝ちです。</translation>
    </message>
    <message>
        <source>The mean %1 puts %2 ahead, but by no more than %4. So %2 wins by starting; if %3 starts, it takes the exact value to say who wins.</source>
        <translation>平均値 %1 では %2 が有利ですが、リードは %4 を上回りません。よって %2 は先手なら勝ちます。%3 が先手の場合、勝者を知るには正確な値が必要です。</translation>
    </message>
    <message>
        <source>Each part is worth its mean, give or take its temperature t, which is what moving first there is worth. The means, on the right, add up.</source>
        <translation>各部分の価値は平均値で、そこから温度 t だけ上下します。t はそこで先に指すことの価値です。右に示した平均値は足し合わせられます。</translation>
    </message>
    <message>
        <source>Whoever starts gets at least the mean, and at most %1 more.</source>
        <translation>先手は少なくとも平均値を得て、それを上回るのは高々 %1 です。</translation>
    </message>
    <message>
        <source>That leaves an SG value above 0.</source>
        <translation>0 より大きい SG 値が残ります。</translation>
    </message>
    <message>
        <source>Play it as Nim</source>
        <translation>ニムとして打つ</translation>
    </message>
    <message>
        <source>the new heap</source>
        <translation>新しい山</translation>
    </message>
    <message>
        <source>That turns a heap of %1 into one of %2, and leaves the nim-sum %3.</source>
        <translation>%1 の山が %2 になり、ニム和は %3 になります。</translation>
    </message>
    <message>
        <source>%1 must then move from the value 0, and loses.</source>
        <translation>すると %1 は値 0 の局面から打つことになり、負けます。</translation>
    </message>
</context>
<context>
    <name>Wythoff</name>
    <message>
        <source>Wythoff&apos;s game</source>
        <translation>ワイトホフ</translation>
    </message>
    <message>
        <source>There is a pair of heaps. On your turn, take one or more counters from one of them, or the same number from both.</source>
        <translation>山が 2 つで 1 組です。手番では一方から 1 個以上、または両方から同じ個数の石を取ります。</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from the first</source>
        <translation>組 %1：1 つ目から %2 個取る</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from the second</source>
        <translation>組 %1：2 つ目から %2 個取る</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from both</source>
        <translation>組 %1：両方から %2 個取る</translation>
    </message>
    <message>
        <source>SG above 0</source>
        <translation>SG 値 1 以上</translation>
    </message>
    <message>
        <source>A pair is cold, with SG value 0, exactly when its smaller heap is the difference times the golden ratio, rounded down.</source>
        <translation>組が後手必勝（SG 値 0）になるのは、小さい山が差に黄金比を掛けて切り捨てた数に等しいときに限ります。</translation>
    </message>
    <message>
        <source>In pair %1 the difference is %2, which gives %3. So it is cold.</source>
        <translation>組 %1 の差は %2 で、計算すると %3 です。よって後手必勝の組です。</translation>
    </message>
    <message>
        <source>In pair %1 the difference is %2, which gives %3. So it is not cold.</source>
        <translation>組 %1 の差は %2 で、計算すると %3 です。よって後手必勝の組ではありません。</translation>
    </message>
    <message>
        <source>Take from one heap or equally from both, which moves the queen towards the corner.</source>
        <translation>一方の山から取るか、両方から同じ個数を取ります。そのたびにクイーンが隅へ近づきます。</translation>
    </message>
    <message>
        <source>A move takes at least 1 from one heap, or the same number from both.</source>
        <translation>1 手では、一方の山から 1 個以上取るか、両方から同じ個数を取ります。</translation>
    </message>
</context>
<context>
    <name>nimscope::Autosaver</name>
    <message>
        <source>Unsaved work cannot be kept for recovery: %1.</source>
        <translation>未保存の作業を復元用に保持できません：%1。</translation>
    </message>
</context>
<context>
    <name>nimscope::BagIndex</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 個</translation>
    </message>
</context>
<context>
    <name>nimscope::BarDiagram</name>
    <message>
        <source>%1, poisoned</source>
        <translation>%1、毒</translation>
    </message>
    <message>
        <source>%1, chocolate</source>
        <translation>%1、チョコ</translation>
    </message>
    <message>
        <source>%1, eaten</source>
        <translation>%1、食べた跡</translation>
    </message>
    <message>
        <source>only the first %1 × %2 squares are drawn</source>
        <translation>最初の %1 × %2 マスだけを描いています</translation>
    </message>
</context>
<context>
    <name>nimscope::BoardEditor</name>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove this whole game</source>
        <translation>このゲーム全体を削除</translation>
    </message>
    <message>
        <source>Remove a game</source>
        <translation>ゲームの削除</translation>
    </message>
</context>
<context>
    <name>nimscope::BoardView</name>
    <message>
        <source>has a winning move</source>
        <translation>必勝手あり</translation>
    </message>
    <message>
        <source>can be picked</source>
        <translation>選択可能</translation>
    </message>
    <message>
        <source>The board is empty. Choose Add game, or type a position above.</source>
        <translation>盤面が空です。「ゲーム追加」を選ぶか、上の欄に局面を入力してください。</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>個数を入力</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>もう 1 つ追加</translation>
    </message>
</context>
<context>
    <name>nimscope::CakeDiagram</name>
    <message>
        <source>the line below row %1</source>
        <translation>%1 行目の下の線</translation>
    </message>
    <message>
        <source>the line after column %1</source>
        <translation>%1 列目の右の線</translation>
    </message>
</context>
<context>
    <name>nimscope::CellEditor</name>
    <message>
        <source>count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Change a count</source>
        <translation>個数の変更</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>個数を入力</translation>
    </message>
    <message>
        <source>Insert before</source>
        <translation>前に挿入</translation>
    </message>
    <message>
        <source>Add after</source>
        <translation>後ろに追加</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Change this square</source>
        <translation>このマスを変更</translation>
    </message>
    <message>
        <source>Type the number of rows</source>
        <translation>行数を入力</translation>
    </message>
    <message>
        <source>Type the number of columns</source>
        <translation>列数を入力</translation>
    </message>
    <message>
        <source>Change a square</source>
        <translation>マスの変更</translation>
    </message>
    <message>
        <source>Resize a board</source>
        <translation>盤の大きさの変更</translation>
    </message>
    <message>
        <source>Grow an edge from the ground</source>
        <translation>地面から辺を伸ばす</translation>
    </message>
    <message>
        <source>Grow an edge from this one</source>
        <translation>この辺から辺を伸ばす</translation>
    </message>
    <message>
        <source>Recolour this edge</source>
        <translation>この辺の色を変更</translation>
    </message>
    <message>
        <source>Remove this edge</source>
        <translation>この辺を削除</translation>
    </message>
    <message>
        <source>Remove an edge</source>
        <translation>辺の削除</translation>
    </message>
    <message>
        <source>Recolour an edge</source>
        <translation>辺の色の変更</translation>
    </message>
    <message>
        <source>Grow an edge</source>
        <translation>辺の追加</translation>
    </message>
    <message>
        <source>Turn a coin</source>
        <translation>コインを裏返す</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>駒の移動</translation>
    </message>
    <message>
        <source>Change this letter</source>
        <translation>この文字を変える</translation>
    </message>
    <message>
        <source>Insert a letter here</source>
        <translation>ここに文字を挿入</translation>
    </message>
    <message>
        <source>Remove this letter</source>
        <translation>この文字を削除</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>下に行を追加</translation>
    </message>
    <message>
        <source>Add a column to the right</source>
        <translation>右に列を追加</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>この行を削除</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>この列を削除</translation>
    </message>
    <message>
        <source>Change a letter</source>
        <translation>文字の変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>要素を追加</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translation>この要素を削除</translation>
    </message>
    <message>
        <source>Remove this count</source>
        <translation>この数を削除</translation>
    </message>
    <message>
        <source>Put or take a coin</source>
        <translation>コインを置く・取る</translation>
    </message>
    <message>
        <source>Add a coin here</source>
        <translation>ここにコインを追加</translation>
    </message>
    <message>
        <source>Type the cell of this coin, or of a new one</source>
        <translation>このコイン、または新しいコインのマスを入力</translation>
    </message>
    <message>
        <source>Add a coin</source>
        <translation>コインを追加</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Bring the nearer checker here</source>
        <translation>近いほうの駒をここへ</translation>
    </message>
    <message>
        <source>Bring Alice&apos;s checker here</source>
        <translation>Alice の駒をここへ</translation>
    </message>
    <message>
        <source>Bring Bob&apos;s checker here</source>
        <translation>Bob の駒をここへ</translation>
    </message>
</context>
<context>
    <name>nimscope::ChapterDialog</name>
    <message>
        <source>Chapter</source>
        <translation>章</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>ノート(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>問題(&amp;Q)</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>勝つのはどちら？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>必勝手を見つけよう</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>解答(&amp;A)</translation>
    </message>
    <message>
        <source>Markdown. It shows below the notes once all the answers are revealed.</source>
        <translation>Markdown。解答をすべて表示すると、ノートの下に現れます。</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, lists and tables. Mathematics goes between dollar signs: $x_1 \oplus x_2$.</source>
        <translation>Markdown：**太字**、*斜体*、リスト、表が使えます。数式はドル記号で囲みます：$x_1 \oplus x_2$。</translation>
    </message>
    <message>
        <source>None: the answers are on show</source>
        <translation>なし（解答を表示したまま）</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>値を求めよう</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>必勝手をすべて見つけよう</translation>
    </message>
    <message>
        <source>Mark each position of the game graph P or N</source>
        <translation>ゲームグラフの各局面に P か N の印を付けよう</translation>
    </message>
    <message>
        <source>Mark each size of heap P or N</source>
        <translation>山の大きさごとに P か N の印を付けよう</translation>
    </message>
    <message>
        <source>&amp;Heap sizes</source>
        <translation>山の大きさ(&amp;H)</translation>
    </message>
    <message>
        <source>In your &amp;words</source>
        <translation>問題文(&amp;W)</translation>
    </message>
    <message>
        <source>Set $…$ as &amp;mathematics</source>
        <translation>$…$ を数式として表示(&amp;M)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Position&apos;s name</source>
        <translation>局面の名前(&amp;P)</translation>
    </message>
    <message>
        <source>Optional. Call it G, and other chapters can use G + G or 5*G.</source>
        <translation>省略できます。G と名付けると、ほかの章で G + G や 5*G と書けます。</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>The gentlest first, with an empty line between two. Without any, the engine gives its own.</source>
        <translation>やさしいものから順に、空行で区切ります。なければエンジンがヒントを出します。</translation>
    </message>
</context>
<context>
    <name>nimscope::ChapterTabs</name>
    <message>
        <source>Chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
    <message>
        <source>New chapter</source>
        <translation>新しい章</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Duplicate chapter</source>
        <translation>章の複製</translation>
    </message>
</context>
<context>
    <name>nimscope::ChartFiller</name>
    <message>
        <source>Looking for a period</source>
        <translation>周期を探索中</translation>
    </message>
    <message>
        <source>Computing values</source>
        <translation>値を計算中</translation>
    </message>
</context>
<context>
    <name>nimscope::ChartPanel</name>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Range…</source>
        <translation>範囲…</translation>
    </message>
    <message>
        <source>Type the range</source>
        <translation>範囲を入力</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表…</translation>
    </message>
    <message>
        <source>See the numbers as a table</source>
        <translation>数値を表で見る</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Game graph</source>
        <translation>ゲームグラフ</translation>
    </message>
    <message>
        <source>Every position that can follow</source>
        <translation>到達できるすべての局面</translation>
    </message>
    <message>
        <source>More than %1 positions can follow this one. Try a smaller one, such as nim(1,2,3).</source>
        <translation>この局面から到達できる局面は %1 個を超えます。nim(1,2,3) のような小さい局面で試してください。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>解答は非表示です。</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Give the chart the board&apos;s room</source>
        <translation>盤面の場所までグラフを広げる</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) copied.</source>
        <translation>
            <numerusform>%n 個の値をコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the chart (F7)</source>
        <translation>グラフを表示 (F7)</translation>
    </message>
    <message>
        <source>Close the chart (F7)</source>
        <translation>グラフを閉じる (F7)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>山</translation>
    </message>
    <message>
        <source>One heap of each size</source>
        <translation>大きさごとに山を 1 つずつ</translation>
    </message>
    <message>
        <source>The thermograph needs the value, which is not known.</source>
        <translation>サーモグラフには値が必要ですが、値は分かっていません。</translation>
    </message>
</context>
<context>
    <name>nimscope::CoinMap</name>
    <message>
        <source>Value map</source>
        <translation>値マップ</translation>
    </message>
    <message>
        <source>The value of a bag</source>
        <translation>袋の値</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>銀貨</translation>
    </message>
    <message>
        <source>(a sample of the cells)</source>
        <translation>（セルの一部を抽出）</translation>
    </message>
    <message>
        <source>%1 gold, %2 silver
d = %3, value %4</source>
        <translation>金貨 %1 枚、銀貨 %2 枚
d = %3、値 %4</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>局面の袋</translation>
    </message>
</context>
<context>
    <name>nimscope::CompareDialog</name>
    <message>
        <source>Compare two positions</source>
        <translation>2 つの局面を比較</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>A position, such as domineering(2x3)</source>
        <translation>局面（例：domineering(2x3)）</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>A position or a value, such as 1 or {2|0}</source>
        <translation>局面または値（例：1、{2|0}）</translation>
    </message>
    <message>
        <source>&amp;Play A − B</source>
        <translation>A − B を対局(&amp;P)</translation>
    </message>
    <message>
        <source>Type two positions or values.</source>
        <translation>局面または値を 2 つ入力してください。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Looking for the values</source>
        <translation>値を求めています</translation>
    </message>
    <message>
        <source>That is proved by playing A − B. The values are out of reach.</source>
        <translation>これは A − B を指して証明しました。値は計算しきれません。</translation>
    </message>
</context>
<context>
    <name>nimscope::ComparisonChart</name>
    <message>
        <source>SG values by heap size</source>
        <translation>山の大きさごとの SG 値</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>山の大きさ $n$</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
</context>
<context>
    <name>nimscope::ContentsDialog</name>
    <message>
        <source>Contents of the course</source>
        <translation>コースの目次</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>学ぶこと</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>&amp;Open this class</source>
        <translation>このレッスンを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Clear the &amp;record…</source>
        <translation>記録を消去(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Start the course</source>
        <translation>コースを始める(&amp;S)</translation>
    </message>
    <message>
        <source>Carry o&amp;n</source>
        <translation>続きから(&amp;N)</translation>
    </message>
    <message>
        <source>Take the classes in order. Each question that you solve is recorded on this computer.</source>
        <translation>レッスンは順番に進めてください。解いた問題はこのコンピューターに記録されます。</translation>
    </message>
    <message>
        <source>Next for you: class %1, at the chapter “%2”.</source>
        <translation>次はレッスン %1 の章「%2」です。</translation>
    </message>
    <message>
        <source>You have solved every question of the course.</source>
        <translation>コースの問題をすべて解きました。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Forget which questions are solved, and where you stopped?</source>
        <translation>解いた問題と、中断した場所の記録を消しますか？</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>消去(&amp;F)</translation>
    </message>
    <message>
        <source>The record was not cleared, because your settings cannot be written.</source>
        <translation>設定を書き込めないため、記録は消去されませんでした。</translation>
    </message>
</context>
<context>
    <name>nimscope::ConvergenceChart</name>
    <message>
        <source>Convergence</source>
        <translation>収束</translation>
    </message>
    <message>
        <source>Bag values converge to 2/3</source>
        <translation>袋の値は 2/3 に収束する</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value $c_d$</source>
        <translation>値 $c_d$</translation>
    </message>
</context>
<context>
    <name>nimscope::CoolingBar</name>
    <message>
        <source>Cool:</source>
        <translation>冷却：</translation>
    </message>
    <message>
        <source>Temperature to cool by</source>
        <translation>冷却する温度</translation>
    </message>
    <message>
        <source>Tax each move, and see what the game becomes</source>
        <translation>各手に税をかけ、ゲームがどう変わるかを見ます</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the cooled value</source>
        <translation>冷却した値をコピー</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却中</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
</context>
<context>
    <name>nimscope::CountField</name>
    <message>
        <source>A count is a whole number from 0 to 2·10¹⁸, and “%1” is not.</source>
        <translation>個数は 0 から 2·10¹⁸ までの整数です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>A number here is a whole one from −2·10¹⁸ to 2·10¹⁸, and “%1” is not.</source>
        <translation>ここには −2·10¹⁸ から 2·10¹⁸ までの整数を入れます。「%1」は違います。</translation>
    </message>
</context>
<context>
    <name>nimscope::CountSurvey</name>
    <message>
        <source>first player&apos;s lead</source>
        <translation>先手のリード</translation>
    </message>
    <message>
        <source>Alice&apos;s lead if she starts</source>
        <translation>Alice が先手のときのリード</translation>
    </message>
    <message>
        <source>misère value</source>
        <translation>逆形の値</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: who wins under misère play</source>
        <translation>%1：逆形で勝つのはどちらか</translation>
    </message>
    <message>
        <source>%1: who wins</source>
        <translation>%1：勝つのはどちらか</translation>
    </message>
    <message>
        <source>%1: not computed yet</source>
        <translation>%1：未計算</translation>
    </message>
    <message>
        <source>%1: error
%2</source>
        <translation>%1：エラー
%2</translation>
    </message>
    <message>
        <source>%1: no position of the game</source>
        <translation>%1：このゲームの局面ではありません</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
</context>
<context>
    <name>nimscope::CourseChart</name>
    <message>
        <source>The value after each move</source>
        <translation>各手の後の値</translation>
    </message>
    <message>
        <source>after move %1: value %2</source>
        <translation>%1 手目の後：値 %2</translation>
    </message>
</context>
<context>
    <name>nimscope::CourseGuide</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>This is not the question as it was set, so it is not marked as solved.</source>
        <translation>出題されたままの問題ではないので、正解としては記録されません。</translation>
    </message>
    <message>
        <source>The record of what is solved cannot be saved with your settings.</source>
        <translation>解いた問題の記録を設定に保存できません。</translation>
    </message>
    <message>
        <source>&amp;Next chapter ▶</source>
        <translation>次の章(&amp;N) ▶</translation>
    </message>
    <message>
        <source>&amp;Next class ▶</source>
        <translation>次のレッスン(&amp;N) ▶</translation>
    </message>
    <message>
        <source>Co&amp;ntents</source>
        <translation>目次(&amp;N)</translation>
    </message>
</context>
<context>
    <name>nimscope::DataDialog</name>
    <message>
        <source>The numbers of the chart</source>
        <translation>グラフの数値</translation>
    </message>
    <message>
        <source>&amp;Copy all</source>
        <translation>すべてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. Zoom in, or export as CSV, for the rest.</source>
        <translation>%2 行のうち最初の %1 行です。残りは拡大するか、CSV に書き出して確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy the selection</source>
        <translation>選択範囲をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>%n 行をコピーしました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::Document</name>
    <message>
        <source>Remove chapter</source>
        <translation>章の削除</translation>
    </message>
    <message>
        <source>Move chapter</source>
        <translation>章の移動</translation>
    </message>
    <message>
        <source>This position now stands by itself, and no longer follows %1. Undo restores that.</source>
        <translation>この局面は独立し、%1 には連動しなくなりました。「元に戻す」で戻せます。</translation>
    </message>
</context>
<context>
    <name>nimscope::ErrorChart</name>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>The distance to 2/3 halves with each d</source>
        <translation>2/3 との差は d が 1 増えるごとに半減する</translation>
    </message>
    <message>
        <source>error $|c_d - 2/3|$</source>
        <translation>誤差 $|c_d - 2/3|$</translation>
    </message>
</context>
<context>
    <name>nimscope::ExportDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>図(&amp;F)</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>形式(&amp;M)</translation>
    </message>
    <message>
        <source>TikZ / pgfplots (.tex)</source>
        <translation>TikZ / pgfplots (.tex)</translation>
    </message>
    <message>
        <source>CSV (the numbers)</source>
        <translation>CSV（数値）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The settings are kept in the chapter.</source>
        <translation>設定は章に保存されます。</translation>
    </message>
    <message>
        <source>&amp;Copy to the clipboard</source>
        <translation>クリップボードにコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>ファイルに保存(&amp;S)…</translation>
    </message>
    <message>
        <source>%1 × %2 mm; as a picture, %3 × %4 pixels</source>
        <translation>%1 × %2 mm、画像では %3 × %4 ピクセル</translation>
    </message>
    <message>
        <source>Writing the figure</source>
        <translation>図を書き出し中</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>%1 を書き出せませんでした：%2。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message>
        <source>Computing values</source>
        <translation>値を計算中</translation>
    </message>
    <message>
        <source>&amp;Add a panel</source>
        <translation>パネルを追加(&amp;A)</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>%1 of chapter %2</source>
        <translation>第 %2 章の%1</translation>
    </message>
    <message>
        <source>Remove the last panel</source>
        <translation>最後のパネルを削除</translation>
    </message>
</context>
<context>
    <name>nimscope::FamilyChart</name>
    <message>
        <source>By size</source>
        <translation>大きさ別</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>from Bob&apos;s stop to Alice&apos;s</source>
        <translation>Bob の停止値から Alice の停止値まで</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>一部は未計算</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1：未計算</translation>
    </message>
    <message>
        <source>n = %1: value %2
temperature %3, mean %4</source>
        <translation>n = %1：値 %2
温度 %3、平均値 %4</translation>
    </message>
</context>
<context>
    <name>nimscope::FigureForm</name>
    <message>
        <source>&amp;Preset</source>
        <translation>プリセット(&amp;P)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Co&amp;ntent</source>
        <translation>内容(&amp;N)</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列数(&amp;U)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>比較相手(&amp;W)</translation>
    </message>
    <message>
        <source>other games, such as dawson, octal[0.07]</source>
        <translation>他のゲーム（例：dawson, octal[0.07]）</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>範囲(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Y range</source>
        <translation>Y の範囲(&amp;Y)</translation>
    </message>
    <message>
        <source>Go &amp;below temperature 0</source>
        <translation>温度 0 未満も描く(&amp;B)</translation>
    </message>
    <message>
        <source>Row lengt&amp;h</source>
        <translation>1 行の長さ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Base of n</source>
        <translation>n の基数(&amp;B)</translation>
    </message>
    <message>
        <source>Z&amp;eros only</source>
        <translation>0 のみ(&amp;E)</translation>
    </message>
    <message>
        <source>Stars, r&amp;ings, arrows and badges</source>
        <translation>星、丸、矢印、バッジ(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>値(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文字(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>タイトル(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;X label</source>
        <translation>X 軸ラベル(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Y label</source>
        <translation>Y 軸ラベル(&amp;Y)</translation>
    </message>
    <message>
        <source>To change one panel&apos;s title or labels, choose it alone as the figure.</source>
        <translation>パネルのタイトルやラベルを変えるには、そのパネルだけを図として選んでください。</translation>
    </message>
    <message>
        <source>Set $…$ as mat&amp;hematics</source>
        <translation>$…$ を数式として組む(&amp;H)</translation>
    </message>
    <message>
        <source>F&amp;ont</source>
        <translation>フォント(&amp;O)</translation>
    </message>
    <message>
        <source>Font siz&amp;e</source>
        <translation>フォントサイズ(&amp;E)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>見た目(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>凡例(&amp;K)</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>グレースケール(&amp;G)</translation>
    </message>
    <message>
        <source>Cards and tints, as in the &amp;window</source>
        <translation>ウィンドウと同じカードと色付け(&amp;W)</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>背景を透明にする(&amp;B)</translation>
    </message>
    <message>
        <source>In SVG, te&amp;xt as paths</source>
        <translation>SVG の文字をアウトライン化(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>解像度(&amp;R)</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Sans serif; in TeX, the paper&apos;s own</source>
        <translation>ゴシック体（TeX では論文の書体）</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>明朝体</translation>
    </message>
    <message>
        <source>All that can share the chart</source>
        <translation>同じグラフに描けるものすべて</translation>
    </message>
</context>
<context>
    <name>nimscope::FileActions</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Chapter 1</source>
        <translation>第 1 章</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Nimscope documents (*.nimscope);;All files (*)</source>
        <translation>Nimscope 文書 (*.nimscope);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>%1 was not opened.

%2</source>
        <translation>%1 を開けませんでした。

%2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Nimscope documents</source>
        <translation>Nimscope 文書</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.

Any earlier file of that name is unchanged, and your work is still open.</source>
        <translation>%1 を保存できませんでした：%2。

同名の既存ファイルは変更されておらず、作業内容も開いたままです。</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近使ったファイルはありません</translation>
    </message>
    <message>
        <source>Nimscope stopped before “%1” was saved. Recover the work as it was at %2?</source>
        <translation>「%1」を保存する前に Nimscope が終了しました。%2 時点の作業を復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>“%1” has been changed outside this window.

Save as keeps both versions. Overwrite loses the changes in the file. Reload loses the changes made here.</source>
        <translation>「%1」はこのウィンドウの外で変更されています。

「名前を付けて保存」は両方の版を残します。「上書き」ではファイル側の変更が失われます。「再読み込み」ではここでの変更が失われます。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
</context>
<context>
    <name>nimscope::ForecastNote</name>
    <message>
        <source>A winning move: %1</source>
        <translation>必勝手：%1</translation>
    </message>
    <message>
        <source>A quick search has proved who wins, but the position is too large to analyse in full.</source>
        <translation>簡易探索で勝敗は証明できましたが、局面が大きすぎて完全には解析できません。</translation>
    </message>
</context>
<context>
    <name>nimscope::GalleryDialog</name>
    <message>
        <source>Add a game</source>
        <translation>ゲームの追加</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>該当するゲームがありません</translation>
    </message>
    <message>
        <source>Typed as %1</source>
        <translation>記法：%1</translation>
    </message>
    <message>
        <source>&amp;Write your own…</source>
        <translation>自作する(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Put it on the board</source>
        <translation>盤面に置く(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open in a new chapter</source>
        <translation>新しい章で開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add to the sum on the board</source>
        <translation>盤面の和に加える(&amp;A)</translation>
    </message>
    <message>
        <source>Search by name, topic or rule, or type an octal code</source>
        <translation>名前・話題・ルールで検索、または 8 進コードを入力</translation>
    </message>
    <message>
        <source>Open its &amp;script…</source>
        <translation>スクリプトを開く(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>nimscope::Glossary</name>
    <message>
        <source>winning move</source>
        <translation>必勝手</translation>
    </message>
    <message>
        <source>A move after which its player wins, whatever the other does. A green star marks where there is one.</source>
        <translation>相手がその後どう打っても、打った側が勝てる手です。必勝手のある場所には緑の星が付きます。</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>The Sprague-Grundy value: the size of the Nim heap that a game can stand in for. The player to move loses exactly when it is 0.</source>
        <translation>Sprague-Grundy 値の略で、Grundy 数ともいいます。そのゲームと置き換えられるニムの山の大きさです。0 のとき、かつそのときに限り手番側が負けます。</translation>
    </message>
    <message>
        <source>nimber</source>
        <translation>ニム数</translation>
    </message>
    <message>
        <source>∗8, read “star 8”, is the value of a Nim heap of 8, and ∗ is ∗1. A sum that is worth a nimber other than 0 is won by whoever moves first.</source>
        <translation>∗8（スター 8）は石が 8 個のニムの山の値で、∗ は ∗1 のことです。和の値が 0 以外のニム数なら、先手の勝ちです。</translation>
    </message>
    <message>
        <source>nim-sum</source>
        <translation>ニム和</translation>
    </message>
    <message>
        <source>The sum in binary without carrying, also called xor. It is how SG values add: 5 ⊕ 3 = 6.</source>
        <translation>2 進法で繰り上がりなしに足した和で、xor ともいいます。SG 値はこの方法で足します：5 ⊕ 3 = 6。</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>The least of 0, 1, 2, … that is missing from a set. A game&apos;s SG value is the mex of its options&apos; SG values.</source>
        <translation>0, 1, 2, … のうち、集合に含まれない最小の数です。ゲームの SG 値は、その選択肢の SG 値の mex です。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>All that matters about a game in any sum. Above 0 Alice wins, below 0 Bob wins, and at 0 whoever moves first loses. A number counts spare moves.</source>
        <translation>どんな和の中でも、ゲームの働きは値だけで決まります。0 より大きければ Alice の勝ち、小さければ Bob の勝ち、0 なら先手の負けです。値が数なら、何手の余裕があるかを表します。</translation>
    </message>
    <message>
        <source>option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>A position that one move leads to.</source>
        <translation>1 手で移れる局面のことです。</translation>
    </message>
    <message>
        <source>players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Alice is Left, is drawn in blue, and gains from positive values. Bob is Right, and is drawn in red.</source>
        <translation>Alice は「左」で、青で描かれ、正の値が有利です。Bob は「右」で、赤で描かれます。</translation>
    </message>
    <message>
        <source>heap number</source>
        <translation>山の番号</translation>
    </message>
    <message>
        <source>Heap #0 is the first heap from the left, whatever its size.</source>
        <translation>山 #0 は、大きさに関係なく、左から数えて最初の山です。</translation>
    </message>
    <message>
        <source>c(d)</source>
        <translation>c(d)</translation>
    </message>
    <message>
        <source>The value of a bag depends on d alone, its gold less twice its silver. It is c(d), which tends to 2/3 as d grows.</source>
        <translation>袋の値は、金貨の枚数から銀貨の枚数の 2 倍を引いた d だけで決まります。その値が c(d) で、d が大きくなると 2/3 に近づきます。</translation>
    </message>
    <message>
        <source>canonical form</source>
        <translation>標準形</translation>
    </message>
    <message>
        <source>{A | B} is a game in which Alice may move to A, and Bob to B. A value is written in the simplest such form.</source>
        <translation>{A | B} は、Alice が A へ、Bob が B へ進めるゲームです。値は、このような形のうち最も簡単なもので書きます。</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>±A is {A | −A}: whoever moves there gains A.</source>
        <translation>±A は {A | −A} のことで、そこに着手した側が A だけ得をします。</translation>
    </message>
    <message>
        <source>up and down</source>
        <translation>アップとダウン</translation>
    </message>
    <message>
        <source>↑ is {0 | ∗}. It favours Alice, but by less than any positive number. ↓ is its negative, and ⇑ is two ups.</source>
        <translation>↑ は {0 | ∗} です。Alice に有利ですが、その差はどんな正の数よりも小さいものです。↓ はその符号を反転したもの、⇑ はアップ 2 つ分です。</translation>
    </message>
    <message>
        <source>tiny and miny</source>
        <translation>タイニーとマイニー</translation>
    </message>
    <message>
        <source>Tiny(x) is {0 | {0 | −x}}. It favours Alice by far less even than ↑. Miny(x) is its negative.</source>
        <translation>Tiny(x) は {0 | {0 | −x}} です。Alice に有利ですが、その差は ↑ と比べてもはるかに小さいものです。Miny(x) はその符号を反転したものです。</translation>
    </message>
    <message>
        <source>dominated</source>
        <translation>劣位</translation>
    </message>
    <message>
        <source>An option is dominated if its player has another that is at least as good. It can be left out.</source>
        <translation>同じプレイヤーに同等以上の選択肢がほかにあるとき、その選択肢は劣位であるといいます。劣位な選択肢は省けます。</translation>
    </message>
    <message>
        <source>reversible</source>
        <translation>打ち消し可能</translation>
    </message>
    <message>
        <source>An option is reversible if the other player has a reply that is at least as good for them as the game was. The options after that reply take its place.</source>
        <translation>相手にとって元のゲームと同等以上になる応手があるとき、その選択肢は打ち消し可能であるといいます。その応手の後の選択肢で置き換えられます。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止値</translation>
    </message>
    <message>
        <source>The number at which play ends when both do their best, given who starts.</source>
        <translation>先手を決めて両者が最善を尽くしたとき、対局が行き着く数です。</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>How urgent it is to move in a game: the tax on each move at which nobody gains from moving first.</source>
        <translation>そのゲームに着手する緊急度です。1 手ごとに税を課したとき、先に打っても得をしなくなる税の額です。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>What each copy of a game is worth in a sum of very many.</source>
        <translation>同じゲームを非常にたくさん足したときの、1 つあたりの値です。</translation>
    </message>
    <message>
        <source>thermograph</source>
        <translation>サーモグラフ</translation>
    </message>
    <message>
        <source>A chart of Alice&apos;s and Bob&apos;s stops as a tax on each move rises. They meet at the temperature, and go on as a mast at the mean.</source>
        <translation>1 手ごとの税を上げていったときの、Alice と Bob の停止値のグラフです。両者は温度の高さで出会い、その先は平均値の位置でマストになります。</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The length after which the SG values repeat.</source>
        <translation>SG 値が繰り返す間隔です。</translation>
    </message>
    <message>
        <source>cold pair</source>
        <translation>後手必勝の組</translation>
    </message>
    <message>
        <source>A pair of heaps in Wythoff&apos;s game from which the player to move loses.</source>
        <translation>ワイトホフのゲームで、手番側が負ける 2 つの山の組です。</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>帰結類</translation>
    </message>
    <message>
        <source>P: the previous player wins, so whoever must move loses. N: the next player wins. L: Alice wins, whoever starts. R: Bob does.</source>
        <translation>P：直前に打った側の勝ち、つまり手番側の負けです。N：次に打つ側の勝ちです。L：先後によらず Alice の勝ちです。R：先後によらず Bob の勝ちです。</translation>
    </message>
    <message>
        <source>On the screen now</source>
        <translation>いま画面にある用語</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>その他の用語</translation>
    </message>
    <message>
        <source>misère</source>
        <translation>逆形</translation>
    </message>
    <message>
        <source>Play in which who cannot move wins, so that the last move loses.</source>
        <translation>手を打てなくなった方が勝つルールです。最後の手を打った方が負けます。</translation>
    </message>
    <message>
        <source>genus</source>
        <translation>種数</translation>
    </message>
    <message>
        <source>A game&apos;s SG value, and after the ^ its misère values with 0, 1, 2, … heaps of 2 added. The player to move loses under misère play when the first of those is 0.</source>
        <translation>ゲームの SG 値と、^ の後に、大きさ 2 の山を 0, 1, 2, … 個加えたときの逆形の値を並べたものです。その最初が 0 なら、逆形では手番の人の負けです。</translation>
    </message>
    <message>
        <source>no SG value</source>
        <translation>SG 値なし</translation>
    </message>
    <message>
        <source>Play from here can keep to a cycle. The numbers in brackets are the SG values that it has a move to.</source>
        <translation>ここからは閉路を回り続けられます。かっこ内の数は、1 手で進める先の SG 値です。</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>誕生日</translation>
    </message>
    <message>
        <source>The length of the longest run of moves in a value&apos;s canonical form, whoever makes them.</source>
        <translation>値の標準形で、どちらが指すかを問わず続けられる手数の最大値。</translation>
    </message>
    <message>
        <source>atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>About how many ↑ an all-small game is worth. Weights add up, and a lead of 2 wins, whoever starts.</source>
        <translation>全微小ゲームがおよそ ↑ 何個分かを表します。原子量は足し合わせられ、2 のリードがあればどちらが先手でも勝ちです。</translation>
    </message>
    <message>
        <source>all-small</source>
        <translation>全微小</translation>
    </message>
    <message>
        <source>A game in which either both players can move or neither can, throughout, as in Clobber. It is smaller than every positive number, and larger than every negative one.</source>
        <translation>クロバーのように、常に両者とも指せるか両者とも指せないかのどちらかであるゲーム。どの正の数よりも小さく、どの負の数よりも大きくなります。</translation>
    </message>
    <message>
        <source>reduced form</source>
        <translation>簡約形</translation>
    </message>
    <message>
        <source>The simplest game that differs from this one by less than every positive number. It has the same stops, mean and temperature, if it is hot.</source>
        <translation>このゲームとの差がどの正の数よりも小さいゲームのうち、最も簡単なもの。熱いゲームなら、停止値、平均値、温度は変わりません。</translation>
    </message>
    <message>
        <source>uptimal expansion</source>
        <translation>アップ展開</translation>
    </message>
    <message>
        <source>A value written as a number, a nimber and multiples of ↑, ↑², ↑³ and so on. Each of those is above 0, and outweighs any number of copies of the next.</source>
        <translation>値を、数とニム数と ↑、↑²、↑³ などの倍数の和で書いたもの。どれも 0 より大きく、次のものを何個足したよりも大きくなります。</translation>
    </message>
    <message>
        <source>incentive</source>
        <translation>誘因</translation>
    </message>
    <message>
        <source>What a move gains for its player: the option less the game for Alice, and the game less the option for Bob.</source>
        <translation>手がそのプレイヤーにもたらす利得。Alice には選択肢からゲームを引いたもの、Bob にはゲームから選択肢を引いたものです。</translation>
    </message>
    <message>
        <source>cooled</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>A game cooled by t has a tax of t on each move. Past its temperature it freezes to its mean.</source>
        <translation>t だけ冷却したゲームでは、各手に t の税がかかります。温度を超えると、平均値に凍りつきます。</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphDiagram</name>
    <message>
        <source>blue edge %1</source>
        <translation>青い辺 %1</translation>
    </message>
    <message>
        <source>red edge %1</source>
        <translation>赤い辺 %1</translation>
    </message>
    <message>
        <source>green edge %1</source>
        <translation>緑の辺 %1</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>辺 %1</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>頂点 %1</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>駒: %1</translation>
    </message>
    <message>
        <source>vertices: %1, edges: %2</source>
        <translation>頂点: %1、辺: %2</translation>
    </message>
    <message>
        <source>too large to draw</source>
        <translation>大きすぎて描けません</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphEditor</name>
    <message>
        <source>Recolour this edge</source>
        <translation>この辺の色を変える</translation>
    </message>
    <message>
        <source>Reverse this arrow</source>
        <translation>この矢印を逆にする</translation>
    </message>
    <message>
        <source>Recolour this vertex</source>
        <translation>この頂点の色を変える</translation>
    </message>
    <message>
        <source>Take a token away</source>
        <translation>駒を 1 個取り除く</translation>
    </message>
    <message>
        <source>Put a token here</source>
        <translation>ここに駒を置く</translation>
    </message>
    <message>
        <source>Add an edge to a new vertex</source>
        <translation>新しい頂点への辺を追加</translation>
    </message>
    <message>
        <source>End the edge here</source>
        <translation>ここで辺を終える</translation>
    </message>
    <message>
        <source>Start an edge here</source>
        <translation>ここから辺を引く</translation>
    </message>
    <message>
        <source>Add a loop</source>
        <translation>ループを追加</translation>
    </message>
    <message>
        <source>Add one more token</source>
        <translation>駒をもう 1 個置く</translation>
    </message>
    <message>
        <source>Add a vertex</source>
        <translation>頂点を追加</translation>
    </message>
    <message>
        <source>Remove this vertex</source>
        <translation>この頂点を削除</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>自動で配置</translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation>辺を追加</translation>
    </message>
    <message>
        <source>Move a vertex</source>
        <translation>頂点を移動</translation>
    </message>
    <message>
        <source>Go to the other end and press J</source>
        <translation>もう一方の端へ移動して J を押す</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: 取り消し</translation>
    </message>
    <message>
        <source>N: new vertex</source>
        <translation>N: 新しい頂点</translation>
    </message>
    <message>
        <source>A: new edge</source>
        <translation>A: 新しい辺</translation>
    </message>
    <message>
        <source>J: join</source>
        <translation>J: 結ぶ</translation>
    </message>
    <message>
        <source>Del: remove</source>
        <translation>Del: 削除</translation>
    </message>
    <message>
        <source>L: lay out</source>
        <translation>L: 自動配置</translation>
    </message>
    <message>
        <source>Shift+arrows: move</source>
        <translation>Shift+矢印キー: 移動</translation>
    </message>
    <message>
        <source>Click to recolour</source>
        <translation>クリックで色を変える</translation>
    </message>
    <message>
        <source>Click to select</source>
        <translation>クリックで選択</translation>
    </message>
    <message>
        <source>Right-click for more</source>
        <translation>右クリックでその他の操作</translation>
    </message>
    <message>
        <source>Click or drag to grow an edge from the ground</source>
        <translation>クリックかドラッグで地面から辺を伸ばす</translation>
    </message>
    <message>
        <source>Drag to move, or onto a vertex to join</source>
        <translation>ドラッグで移動、頂点に重ねると結ぶ</translation>
    </message>
    <message>
        <source>Shift+drag: new edge</source>
        <translation>Shift+ドラッグ: 新しい辺</translation>
    </message>
    <message>
        <source>Click for a token</source>
        <translation>クリックで駒を置く・取る</translation>
    </message>
    <message>
        <source>Click to add a vertex</source>
        <translation>クリックで頂点を追加</translation>
    </message>
    <message>
        <source>Drag to join or move</source>
        <translation>ドラッグで結ぶ・移動</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphPicture</name>
    <message>
        <source>L: Alice wins</source>
        <translation>L: Alice の勝ち</translation>
    </message>
    <message>
        <source>R: Bob wins</source>
        <translation>R: Bob の勝ち</translation>
    </message>
    <message>
        <source>N: who moves wins</source>
        <translation>N: 先手必勝</translation>
    </message>
    <message>
        <source>P: who moves loses</source>
        <translation>P: 後手必勝</translation>
    </message>
    <message>
        <source>Alice&apos;s move</source>
        <translation>Alice の手</translation>
    </message>
    <message>
        <source>Bob&apos;s move</source>
        <translation>Bob の手</translation>
    </message>
    <message>
        <source>D: a draw</source>
        <translation>D: 引き分け</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphView</name>
    <message>
        <source>%1
value %2: %3</source>
        <translation>%1
値 %2：%3</translation>
    </message>
    <message>
        <source>%1 cannot reach that position in one move.</source>
        <translation>%1 は 1 手ではその局面に移れません。</translation>
    </message>
    <message>
        <source>Click a bold one to play it.</source>
        <translation>太字の局面をクリックすると着手します。</translation>
    </message>
    <message>
        <source>Click to mark, or type the letter.</source>
        <translation>クリックするか文字を入力して、印を付けます。</translation>
    </message>
</context>
<context>
    <name>nimscope::GuessPage</name>
    <message>
        <source>Patterns that fit</source>
        <translation>当てはまる規則</translation>
    </message>
    <message>
        <source>&amp;Your guess</source>
        <translation>自分の予想(&amp;Y)</translation>
    </message>
    <message>
        <source>Kind of guess</source>
        <translation>予想の種類</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>検証(&amp;C)</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>検証の結果</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>探索を中止しました。</translation>
    </message>
    <message>
        <source>The score is</source>
        <translation>得点差の式</translation>
    </message>
    <message>
        <source>The value is</source>
        <translation>値の式</translation>
    </message>
    <message>
        <source>The player to move loses when</source>
        <translation>手番の側が負ける条件</translation>
    </message>
    <message>
        <source>The first player wins when</source>
        <translation>先手が勝つ条件</translation>
    </message>
    <message>
        <source>The values are in</source>
        <translation>値のファイル</translation>
    </message>
    <message>
        <source>Looking for a pattern</source>
        <translation>規則性を探しています</translation>
    </message>
    <message>
        <source>Allow more time and memory</source>
        <translation>時間とメモリを増やす</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>コードをコピーしました。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>検証しています</translation>
    </message>
    <message>
        <source>A file of values</source>
        <translation>値のファイル</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>a Lua expression, such as %1</source>
        <translation>Lua の式（例：%1）</translation>
    </message>
    <message>
        <source>a Lua condition, such as %1</source>
        <translation>Lua の条件（例：%1）</translation>
    </message>
    <message>
        <source>the file&apos;s path</source>
        <translation>ファイルのパス</translation>
    </message>
</context>
<context>
    <name>nimscope::HandoutDialog</name>
    <message>
        <source>Handout and slides</source>
        <translation>配布資料とスライド</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Worksheet, for the class</source>
        <translation>授業用のワークシート(&amp;W)</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>解答集(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;lides, with a page for each stage</source>
        <translation>スライド（段階ごとに 1 ページ）(&amp;L)</translation>
    </message>
    <message>
        <source>With the &amp;notes</source>
        <translation>ノートを含める(&amp;N)</translation>
    </message>
    <message>
        <source>With &amp;room to write</source>
        <translation>記入欄を付ける(&amp;R)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>用紙(&amp;E)</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US レター</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>PDF として保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>プレビューを描画中…</translation>
    </message>
    <message>
        <source>The preview shows the first %1 pages.</source>
        <translation>プレビューには最初の %1 ページを表示しています。</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n ページ</numerusform>
        </translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>key</source>
        <translation>解答集</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF として保存</translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation>PDF を書き出し中</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>%1 を書き出せませんでした：%2。</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>印刷中</translation>
    </message>
    <message>
        <source>It has gone to the printer.</source>
        <translation>プリンターに送信しました。</translation>
    </message>
</context>
<context>
    <name>nimscope::Help</name>
    <message>
        <source>On the board</source>
        <translation>盤面上</translation>
    </message>
    <message>
        <source>Select a pile, a heap or one metal of a bag</source>
        <translation>山、または袋の金貨か銀貨を選択</translation>
    </message>
    <message>
        <source>Change the count; in play, how many to take</source>
        <translation>個数を変更（対局中は取る個数）</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>個数を入力</translation>
    </message>
    <message>
        <source>Type the count; in play, pick or take</source>
        <translation>個数を入力（対局中は選択または取る）</translation>
    </message>
    <message>
        <source>Insert before, add after, remove</source>
        <translation>前に挿入、後ろに追加、削除</translation>
    </message>
    <message>
        <source>Drop a half-made move</source>
        <translation>入力途中の手を取り消す</translation>
    </message>
    <message>
        <source>On a chart</source>
        <translation>グラフ上</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置を移動</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Nimscope %1
A workbench for combinatorial games, with exact values.

It runs on Qt %2 and GMP. Linking Qt Charts puts this program under GPL-3.0. The translations are model-translated.</source>
        <translation>Nimscope %1
厳密な値を扱う、組合せゲームのワークベンチ。

Qt %2 と GMP を使用しています。Qt Charts をリンクしているため、このプログラムには GPL-3.0 が適用されます。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>In play, draw an arrow from here to the next D, or a ring if that is here too</source>
        <translation>対局中、ここから次に D を押す場所まで矢印を描く（同じ場所なら丸印）</translation>
    </message>
    <message>
        <source>In the history</source>
        <translation>履歴内</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>この手順を本譜にする</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>この手以降を削除</translation>
    </message>
    <message>
        <source>Marking positions</source>
        <translation>局面に印を付ける</translation>
    </message>
    <message>
        <source>Select a position</source>
        <translation>局面を選択</translation>
    </message>
    <message>
        <source>Mark it, and go on to the next</source>
        <translation>印を付けて次へ進む</translation>
    </message>
    <message>
        <source>Check the marks</source>
        <translation>印を判定</translation>
    </message>
    <message>
        <source>Symbols and terms</source>
        <translation>記号と用語</translation>
    </message>
</context>
<context>
    <name>nimscope::HelpDialog</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>nimscope::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>%1: how often each SG value occurs</source>
        <translation>%1：各 SG 値の出現回数</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>n from %1 to %2</source>
        <translation>n は %1 から %2</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>稀</translation>
    </message>
    <message>
        <source>common</source>
        <translation>頻出</translation>
    </message>
    <message numerus="yes">
        <source>SG value %1: %n time(s)</source>
        <translation>
            <numerusform>SG 値 %1：%n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>times</source>
        <translation>回数</translation>
    </message>
</context>
<context>
    <name>nimscope::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>The value after each move</source>
        <translation>各手の後の値</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>この手へのコメント</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>この手順を本譜にする</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>この手以降を削除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>nimscope::HistoryRows</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>No moves yet. Choose Play, and move on the board.</source>
        <translation>まだ着手がありません。「対局」を選び、盤面で着手してください。</translation>
    </message>
    <message>
        <source>%1. %2 · %3</source>
        <translation>%1. %2 · %3</translation>
    </message>
    <message>
        <source>That threw away the win. “%1” would have kept it.</source>
        <translation>この手で勝ちを逃しました。「%1」なら勝ちを保てました。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>開始時と同じ</translation>
    </message>
    <message>
        <source>as after move %1</source>
        <translation>%1 手目の後と同じ</translation>
    </message>
    <message>
        <source>That threw away the draw. “%1” would have kept it.</source>
        <translation>この手で引き分けを逃しました。「%1」なら保てました。</translation>
    </message>
    <message>
        <source>That was too hard to judge.</source>
        <translation>難しすぎて判定できませんでした。</translation>
    </message>
</context>
<context>
    <name>nimscope::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>&amp;Read it as:</source>
        <translation>読み込み形式(&amp;R):</translation>
    </message>
    <message>
        <source>It cannot be read this way. %1</source>
        <translation>この形式では読み込めません。%1</translation>
    </message>
    <message>
        <source>Piles or bags: %1</source>
        <translation>山または袋の数：%1</translation>
    </message>
    <message>
        <source>It gives this position:
%1</source>
        <translation>次の局面になります：
%1</translation>
    </message>
    <message>
        <source>It gives %1 positions, each in a chapter of its own. The first:
%2</source>
        <translation>%1 個の局面になり、それぞれ別の章に入ります。最初の局面：
%2</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
</context>
<context>
    <name>nimscope::Importer</name>
    <message>
        <source>Case %1</source>
        <translation>ケース %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>Reading the pasted text</source>
        <translation>貼り付けたテキストを読み込み中</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>局面の貼り付け</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>貼り付けた局面</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>%1 was not imported.

%2</source>
        <translation>%1 をインポートできませんでした。

%2</translation>
    </message>
    <message>
        <source>Tables, graphs and judge input (*.csv *.tsv *.txt *.in *.dot *.gv);;All files (*)</source>
        <translation>表、グラフ、ジャッジの入力 (*.csv *.tsv *.txt *.in *.dot *.gv);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>nimscope::ListingModel</name>
    <message>
        <source>Who wins</source>
        <translation>勝つのはどちらか</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点差</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>nimscope::ListingPage</name>
    <message>
        <source>The positions</source>
        <translation>局面の一覧</translation>
    </message>
    <message>
        <source>Allow &amp;more time and memory</source>
        <translation>時間とメモリを増やす(&amp;M)</translation>
    </message>
    <message>
        <source>L&amp;osing positions only, smallest first</source>
        <translation>負けの局面だけを小さい順に(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>The table was cancelled.</source>
        <translation>表の作成を中止しました。</translation>
    </message>
    <message>
        <source>Listing the positions</source>
        <translation>局面を列挙しています</translation>
    </message>
    <message>
        <source>Lost: %1 of %2 positions.</source>
        <translation>負けの局面：%2 個中 %1 個。</translation>
    </message>
    <message>
        <source>Positions: %1.</source>
        <translation>局面：%1 個。</translation>
    </message>
    <message>
        <source>Double-click one to put it on the board.</source>
        <translation>ダブルクリックすると盤に置きます。</translation>
    </message>
    <message>
        <source>Setting up the position</source>
        <translation>局面を用意しています</translation>
    </message>
    <message>
        <source>Take a position from the table</source>
        <translation>表から局面を取る</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <translation>盤に %1 を置きました。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>%n 行をコピーしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>The table is saved.</source>
        <translation>表を保存しました。</translation>
    </message>
</context>
<context>
    <name>nimscope::LosingChart</name>
    <message>
        <source>%1: where the player to move loses</source>
        <translation>%1：手番の側が負ける局面</translation>
    </message>
    <message>
        <source>%1: where Alice loses if she starts</source>
        <translation>%1：Alice が先手で負ける局面</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（逆形）</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>not computed yet</source>
        <translation>未計算</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>現在の局面</translation>
    </message>
    <message>
        <source>Lost: %1 of the %2 positions of %3.</source>
        <translation>負けの局面：%3 の %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>The smallest are shown.</source>
        <translation>小さいものから示します。</translation>
    </message>
    <message>
        <source>Some positions could not be solved.</source>
        <translation>解けなかった局面があります。</translation>
    </message>
</context>
<context>
    <name>nimscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Who plays</source>
        <translation>対局者(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export a figure…</source>
        <translation>図を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Go to the c&amp;hart</source>
        <translation>グラフへ移動(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation>次のグラフ(&amp;N)</translation>
    </message>
    <message>
        <source>Chart &amp;range…</source>
        <translation>グラフの範囲(&amp;R)…</translation>
    </message>
    <message>
        <source>Chart as a &amp;table…</source>
        <translation>グラフを表で表示(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Edit the position</source>
        <translation>局面を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>P&amp;lay the game</source>
        <translation>対局する(&amp;L)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>&amp;Two people</source>
        <translation>人間どうし(&amp;T)</translation>
    </message>
    <message>
        <source>Engine plays &amp;Bob</source>
        <translation>エンジンが Bob を担当(&amp;B)</translation>
    </message>
    <message>
        <source>Engine plays &amp;Alice</source>
        <translation>エンジンが Alice を担当(&amp;A)</translation>
    </message>
    <message>
        <source>Engine plays b&amp;oth</source>
        <translation>エンジンが両方を担当(&amp;O)</translation>
    </message>
    <message>
        <source>Let the en&amp;gine move</source>
        <translation>エンジンに着手させる(&amp;G)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>1 手戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Step forwar&amp;d</source>
        <translation>1 手進む(&amp;F)</translation>
    </message>
    <message>
        <source>A&amp;nimate moves</source>
        <translation>着手のアニメーション(&amp;N)</translation>
    </message>
    <message>
        <source>Hide &amp;answers</source>
        <translation>解答を隠す(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;veal the next stage</source>
        <translation>解答の次の段階を見る(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;step</source>
        <translation>次のステップ(&amp;S)</translation>
    </message>
    <message>
        <source>Previous st&amp;ep</source>
        <translation>前のステップ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼン(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the h&amp;istory</source>
        <translation>履歴へ移動(&amp;I)</translation>
    </message>
    <message>
        <source>Go to the n&amp;otes</source>
        <translation>ノートへ移動(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>文字を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>Smaller te&amp;xt</source>
        <translation>文字を小さく(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>局面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>局面を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Copy exact &amp;value</source>
        <translation>厳密な値をコピー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Type a position</source>
        <translation>局面を入力(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Random position</source>
        <translation>ランダムな局面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the board</source>
        <translation>盤面を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Let the &amp;other player move</source>
        <translation>手番を交代(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play the selected move</source>
        <translation>選択した手を打つ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New chapter</source>
        <translation>新しい章(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Title, notes and question…</source>
        <translation>タイトル・ノート・問題(&amp;T)…</translation>
    </message>
    <message>
        <source>Move &amp;left</source>
        <translation>左へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;right</source>
        <translation>右へ移動(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move chapter</source>
        <translation>章を削除(&amp;M)</translation>
    </message>
    <message>
        <source>Ne&amp;xt chapter</source>
        <translation>次の章(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous chapter</source>
        <translation>前の章(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the &amp;board</source>
        <translation>盤面へ移動(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the winning &amp;moves</source>
        <translation>必勝手へ移動(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>このゲームのルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Nimscope</source>
        <translation>Nimscope について(&amp;A)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Figure settings</source>
        <translation>図の設定</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>解答を隠す</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼン</translation>
    </message>
    <message>
        <source>Enlar&amp;ge the chart</source>
        <translation>グラフを拡大(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Add game…</source>
        <translation>ゲーム追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add game…</source>
        <translation>ゲーム追加…</translation>
    </message>
    <message>
        <source>Copy value as LaTe&amp;X</source>
        <translation>値を LaTeX でコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比較(&amp;M)…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Write r&amp;ules…</source>
        <translation>ルールを書く(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Find the pattern…</source>
        <translation>規則性を探す(&amp;T)…</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Save your work.</source>
        <translation>メモリが足りず、処理を完了できませんでした。作業内容を保存してください。</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>章(&amp;C)</translation>
    </message>
    <message>
        <source>Go to Wh&amp;y</source>
        <translation>理由へ移動(&amp;Y)</translation>
    </message>
    <message>
        <source>Notes and question…</source>
        <translation>ノートと問題…</translation>
    </message>
    <message>
        <source>&amp;Handout or answer key…</source>
        <translation>配布資料・解答集(&amp;H)…</translation>
    </message>
    <message>
        <source>S&amp;lides…</source>
        <translation>スライド(&amp;L)…</translation>
    </message>
    <message>
        <source>Chec&amp;k the move, then try again</source>
        <translation>手を判定して打ち直す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Duplicate chapter</source>
        <translation>章を複製(&amp;D)</translation>
    </message>
    <message>
        <source>Rub out the arrows and rin&amp;gs</source>
        <translation>矢印と丸印を消す(&amp;G)</translation>
    </message>
    <message>
        <source>Sho&amp;w the chart</source>
        <translation>グラフを表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Explain the symbols and terms</source>
        <translation>記号と用語の説明(&amp;E)</translation>
    </message>
    <message>
        <source>Mi&amp;sère play</source>
        <translation>逆形(&amp;S)</translation>
    </message>
    <message>
        <source>Misère &amp;quotient…</source>
        <translation>逆形商(&amp;Q)…</translation>
    </message>
    <message>
        <source>Properties o&amp;f the value</source>
        <translation>値の性質(&amp;F)</translation>
    </message>
    <message>
        <source>N&amp;ame the position…</source>
        <translation>局面に名前を付ける(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open a class</source>
        <translation>レッスンを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Contents…</source>
        <translation>目次(&amp;C)…</translation>
    </message>
    <message>
        <source>Carry o&amp;n</source>
        <translation>続きから(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Practice and class sheets…</source>
        <translation>練習とクラス用プリント(&amp;P)…</translation>
    </message>
    <message>
        <source>Tutorial: give a &amp;class</source>
        <translation>チュートリアル: 授業をする(&amp;C)</translation>
    </message>
    <message>
        <source>Tutorial: solve a contest &amp;game</source>
        <translation>チュートリアル: 競プロの問題を解く(&amp;G)</translation>
    </message>
    <message>
        <source>Tutorial: make a &amp;figure</source>
        <translation>チュートリアル: 図を作る(&amp;F)</translation>
    </message>
</context>
<context>
    <name>nimscope::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索（英語）</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>その語句を含むページはありません。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
</context>
<context>
    <name>nimscope::Match</name>
    <message>
        <source>The engine is thinking</source>
        <translation>エンジンが考慮中</translation>
    </message>
    <message>
        <source>The position has not been analysed yet.</source>
        <translation>局面はまだ解析されていません。</translation>
    </message>
    <message>
        <source>Hint: look at %1.</source>
        <translation>ヒント：%1 に注目。</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>ヒント：%1。</translation>
    </message>
    <message>
        <source>No move wins, but the best try is in %1.</source>
        <translation>必勝手はありませんが、最も粘れる手は%1 にあります。</translation>
    </message>
    <message>
        <source>No move wins. The best try: %1.</source>
        <translation>必勝手はありません。最も粘れる手：%1。</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>ヒントを探索中</translation>
    </message>
    <message>
        <source>Checking the move</source>
        <translation>手を判定中</translation>
    </message>
    <message>
        <source>Play has come round to an earlier position. Endless play is a win for %1.</source>
        <translation>以前の局面に戻りました。いつまでも終わらなければ %1 の勝ちです。</translation>
    </message>
    <message>
        <source>Play has come round to an earlier position. Endless play is a draw.</source>
        <translation>以前の局面に戻りました。いつまでも終わらなければ引き分けです。</translation>
    </message>
    <message>
        <source>%1 has no move left</source>
        <translation>%1 にはもう打てる手がありません</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw</source>
        <translation>ゲームは終わり、引き分けです</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins by %2</source>
        <translation>ゲームは終わり、%1 が %2 点差で勝ちました</translation>
    </message>
    <message>
        <source>The game is over, and by its rules %1 wins</source>
        <translation>ゲームは終わり、ルールにより %1 の勝ちです</translation>
    </message>
    <message>
        <source>This position has no whole analysis, so it cannot be played.</source>
        <translation>この局面は完全には解析できていないので、対局できません。</translation>
    </message>
    <message>
        <source>Who wins was out of reach, so the engine&apos;s move is a guess.</source>
        <translation>勝者を計算しきれなかったので、エンジンの手は推測です。</translation>
    </message>
    <message>
        <source>There is no hint until it is known who wins.</source>
        <translation>勝者が分かるまで、ヒントはありません。</translation>
    </message>
    <message>
        <source>You play %1. Try to win.</source>
        <translation>あなたは %1 です。勝ちを目指しましょう。</translation>
    </message>
    <message>
        <source>A winning move exists, but finding it was out of reach, so the engine&apos;s move is a guess.</source>
        <translation>必勝手は存在しますが、見つけられなかったので、エンジンの手は推測です。</translation>
    </message>
</context>
<context>
    <name>nimscope::MisereChart</name>
    <message>
        <source>%1: misère and normal values</source>
        <translation>%1: 逆形と正規形の値</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>山の大きさ $n$</translation>
    </message>
    <message>
        <source>misère value</source>
        <translation>逆形の値</translation>
    </message>
    <message>
        <source>SG value, under normal play</source>
        <translation>正規形の SG 値</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>一部は未計算</translation>
    </message>
    <message>
        <source>n = %1: misère value %2, SG value %3</source>
        <translation>n = %1: 逆形の値 %2、SG 値 %3</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1: 未計算</translation>
    </message>
</context>
<context>
    <name>nimscope::MoveList</name>
    <message>
        <source>Winning moves</source>
        <translation>必勝手</translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>この手を打つ</translation>
    </message>
    <message>
        <source>The pages run from 1 to %1.</source>
        <translation>ページは 1 から %1 までです。</translation>
    </message>
    <message>
        <source>The winning moves are hidden.</source>
        <translation>必勝手は非表示です。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>盤面が空です。</translation>
    </message>
    <message>
        <source>%1 has no winning move: against best play, whatever %1 does loses.</source>
        <translation>%1 に必勝手はありません。相手が最善を尽くせば、%1 はどう打っても負けます。</translation>
    </message>
    <message>
        <source>Winning moves (%1)</source>
        <translation>必勝手（%1）</translation>
    </message>
    <message>
        <source>%1 has no move.</source>
        <translation>%1 には手がありません。</translation>
    </message>
    <message>
        <source>Moves (%1)</source>
        <translation>手 (%1)</translation>
    </message>
    <message>
        <source>Drawing moves (%1)</source>
        <translation>引き分けの手 (%1)</translation>
    </message>
    <message>
        <source>Drawing moves</source>
        <translation>引き分けの手</translation>
    </message>
    <message>
        <source>This position is too large for its moves to be rated.</source>
        <translation>この局面は大きすぎて、手を評価できません。</translation>
    </message>
    <message numerus="yes">
        <source>More may win: %1 move(s) are still to be tried.</source>
        <translation>
            <numerusform>ほかにも必勝手があるかもしれません。あと %1 手を調べます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More may win: %1 move(s) have not been tried.</source>
        <translation>
            <numerusform>ほかにも必勝手があるかもしれません。%1 手は調べていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning moves (%1+)</source>
        <translation>必勝手（%1 以上）</translation>
    </message>
    <message>
        <source>This position has too many moves to list or to play. Why shows who wins, and how.</source>
        <translation>この局面は手が多すぎて、一覧にすることも打つこともできません。勝者と勝ち方は「理由」にあります。</translation>
    </message>
    <message>
        <source>%1 has a winning move, but the proof does not say which, and no search has found it.</source>
        <translation>%1 には必勝手がありますが、証明はどの手かを教えず、探索でも見つかっていません。</translation>
    </message>
</context>
<context>
    <name>nimscope::MovePage</name>
    <message>
        <source>%1 (sum becomes %2)</source>
        <translation>%1（和は %2 になる）</translation>
    </message>
    <message>
        <source>%1 (sum %2)</source>
        <translation>%1（和 %2）</translation>
    </message>
    <message>
        <source>%1 (score %2)</source>
        <translation>%1（得点 %2）</translation>
    </message>
    <message>
        <source>%1 (ends in %2)</source>
        <translation>%1（あと %2 手）</translation>
    </message>
</context>
<context>
    <name>nimscope::MovePager</name>
    <message>
        <source>«</source>
        <translation>«</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>最初のページ</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>ページ番号</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>»</source>
        <translation>»</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>最後のページ</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
</context>
<context>
    <name>nimscope::MovePicker</name>
    <message>
        <source>%1: pick a value to move in</source>
        <translation>%1：着手する値を選んでください</translation>
    </message>
    <message>
        <source>new nimber</source>
        <translation>新しいニム数</translation>
    </message>
    <message>
        <source>one part</source>
        <translation>一方の個数</translation>
    </message>
    <message>
        <source>%1: pick one of the dotted squares</source>
        <translation>%1：点の付いた移動先のマスを選択</translation>
    </message>
    <message>
        <source>%1: pick a square with a dot</source>
        <translation>%1：点の付いたマスを選択</translation>
    </message>
    <message>
        <source>%1: click an edge to cut, or type its number</source>
        <translation>%1：切る辺をクリック、または番号を入力</translation>
    </message>
    <message>
        <source>%1: click a line to cut along, or type the size of one part</source>
        <translation>%1：切る線をクリック、または一方の大きさを入力</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>%1: pick a pile to take a stone from</source>
        <translation>%1：石を取る山を選んでください</translation>
    </message>
    <message>
        <source>%1: pick a pile for the first new stone</source>
        <translation>%1：1 個目の新しい石を置く山を選んでください</translation>
    </message>
    <message>
        <source>%1: pick a pile for the second new stone</source>
        <translation>%1：2 個目の新しい石を置く山を選んでください</translation>
    </message>
    <message>
        <source>%1: click a dot, or type how many to take</source>
        <translation>%1：丸をクリック、または個数を入力</translation>
    </message>
    <message>
        <source>take</source>
        <translation>取る数</translation>
    </message>
    <message>
        <source>%1: click a dot to split below it, or type the size of one part</source>
        <translation>%1：丸をクリックしてその下で分割、または一方の個数を入力</translation>
    </message>
    <message>
        <source>split off (0 for none)</source>
        <translation>分ける数（0 で分けない）</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of one part, or 0 for no split, then Enter</source>
        <translation>残りは %1 個です。一方の個数（分けないなら 0）を入力して Enter</translation>
    </message>
    <message>
        <source>The other coins must lie to the left of the first one picked.</source>
        <translation>他のコインは、最初に選んだコインより左になければなりません。</translation>
    </message>
    <message>
        <source>%1: pick the rightmost coin to turn, which shows heads</source>
        <translation>%1：裏返す中で最も右の、表のコインを選択</translation>
    </message>
    <message>
        <source>%1: pick the first coin of the run, or the same coin again</source>
        <translation>%1：連続する範囲の左端か、同じコインをもう一度選択</translation>
    </message>
    <message>
        <source>%1: pick another coin to its left, or a picked one to finish</source>
        <translation>%1：左のコインをさらに選択、または選択済みのコインで確定</translation>
    </message>
    <message>
        <source>%1: type the size of one part</source>
        <translation>%1：一方の個数を入力</translation>
    </message>
    <message>
        <source>%1: click a pin, or drag across two</source>
        <translation>%1：ピンをクリック、または 2 本にまたがってドラッグ</translation>
    </message>
    <message>
        <source>%1: type how many to take</source>
        <translation>%1：取る個数を入力</translation>
    </message>
    <message>
        <source>%1: pick a dotted square to shoot the arrow at</source>
        <translation>%1：矢を放つ先を、点の付いたマスから選択</translation>
    </message>
    <message>
        <source>%1: pick a coin at either end</source>
        <translation>%1: どちらかの端のコインを選んでください</translation>
    </message>
    <message>
        <source>%1: choose a move from the list</source>
        <translation>%1: 一覧から手を選んでください</translation>
    </message>
    <message>
        <source>%1: pick a vertex with a ring</source>
        <translation>%1: 輪の付いた頂点を選んでください</translation>
    </message>
    <message>
        <source>%1: pick an edge</source>
        <translation>%1: 辺を選んでください</translation>
    </message>
    <message>
        <source>%1: pick the vertex to slide to</source>
        <translation>%1: 移動先の頂点を選んでください</translation>
    </message>
    <message>
        <source>%1: pick a token, or drag it along an arrow</source>
        <translation>%1: 駒を選ぶか、矢印に沿ってドラッグしてください</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>ほかの手</translation>
    </message>
    <message>
        <source>No move changes both of those.</source>
        <translation>その両方を変える手はありません。</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Type what this number becomes: the least is %1, and the greatest %2</source>
        <translation>この数をいくつにするか入力します。最小は %1、最大は %2 です</translation>
    </message>
    <message>
        <source>%1 has no move here.</source>
        <translation>%1 にはここで打てる手がありません。</translation>
    </message>
    <message>
        <source>%1 has no move that leaves %2 there.</source>
        <translation>%1 には、そこを %2 にする手がありません。</translation>
    </message>
    <message>
        <source>%1 has no move that changes that.</source>
        <translation>%1 には、そこを変える手がありません。</translation>
    </message>
    <message>
        <source>%1: pick another dot, or the same again to play the move shown</source>
        <translation>%1：別の点を選ぶか、同じ点をもう一度選んで表示中の手を打ちます</translation>
    </message>
    <message>
        <source>%1: pick a dot for what else changes</source>
        <translation>%1：ほかに変わる所の点を選びます</translation>
    </message>
    <message>
        <source>%1: Enter picks this, and ↑ ↓ show others</source>
        <translation>%1：Enter でこれを選び、↑ ↓ でほかを表示します</translation>
    </message>
    <message>
        <source>%1: click a dot, or the card itself for a move that has none</source>
        <translation>%1：点をクリックします。点のない手はカード自体をクリックします</translation>
    </message>
    <message>
        <source>%1: pick a number with a dot</source>
        <translation>%1：点の付いた数を選びます</translation>
    </message>
    <message>
        <source>%1: click a dot, or type what a number becomes</source>
        <translation>%1：点をクリックするか、変更後の数を入力します</translation>
    </message>
    <message>
        <source>second part</source>
        <translation>2 つ目の部分</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of a second part, or 0 to leave two heaps, then Enter</source>
        <translation>残りは %1 個です。2 つ目の部分の大きさ（山を 2 つ残すなら 0）を入力して Enter</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of a second part, then Enter</source>
        <translation>残りは %1 個です。2 つ目の部分の大きさを入力して Enter</translation>
    </message>
    <message>
        <source>%1: pick a domino with a dot, or drag it to one side</source>
        <translation>%1：点の付いたドミノを選ぶか、左右にドラッグしてください</translation>
    </message>
    <message>
        <source>%1: pick a square to bite at</source>
        <translation>%1: かじるマスを選んでください</translation>
    </message>
    <message>
        <source>%1: pick a dotted coin as the opposite corner</source>
        <translation>%1: 点のついたコインを対角の隅に選んでください</translation>
    </message>
    <message>
        <source>%1: pick a head with a dot as the lower right corner</source>
        <translation>%1: 点のついた表を右下の隅に選んでください</translation>
    </message>
    <message>
        <source>%1: take from another heap too, or press Enter to end the move</source>
        <translation>%1: 別の山からも取るか、Enter で手を終えてください</translation>
    </message>
    <message>
        <source>%1: click a dot in each heap to take from, or type how many</source>
        <translation>%1: 取る山ごとに点をクリックするか、個数を入力してください</translation>
    </message>
    <message>
        <source>End the move</source>
        <translation>手を終える</translation>
    </message>
    <message>
        <source>%1: pick a checker with a dot, or drag it along its row</source>
        <translation>%1: 点のついた駒を選ぶか、行に沿ってドラッグしてください</translation>
    </message>
    <message>
        <source>%1: pick a dotted cell, or type its number</source>
        <translation>%1: 点のついたマスを選ぶか、その番号を入力してください</translation>
    </message>
    <message>
        <source>%1: pick a coin with a dot, or drag it to the left</source>
        <translation>%1: 点のついたコインを選ぶか、左へドラッグしてください</translation>
    </message>
    <message>
        <source>to cell</source>
        <translation>行き先のマス</translation>
    </message>
</context>
<context>
    <name>nimscope::NotesPanel</name>
    <message>
        <source>This chapter has no notes. Double-click here to write some.</source>
        <translation>この章にはノートがありません。ここをダブルクリックすると書けます。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>解答</translation>
    </message>
</context>
<context>
    <name>nimscope::Notice</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeLine</name>
    <message>
        <source>the position</source>
        <translation>現在の局面</translation>
    </message>
    <message>
        <source>error in the script</source>
        <translation>スクリプトのエラー</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>一部は未計算</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>first player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>second player</source>
        <translation>後手</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>勝者</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeMap</name>
    <message>
        <source>the position</source>
        <translation>現在の局面</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>一部は未計算</translation>
    </message>
    <message>
        <source>(shaded by %1)</source>
        <translation>（濃淡は%1）</translation>
    </message>
    <message>
        <source>! error in the script</source>
        <translation>! スクリプトのエラー</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeTask</name>
    <message>
        <source>Finding who wins</source>
        <translation>勝者を求めています</translation>
    </message>
    <message>
        <source>Finding who wins, and how</source>
        <translation>勝者と勝ち方を求めています</translation>
    </message>
</context>
<context>
    <name>nimscope::PairMap</name>
    <message>
        <source>%1: SG value by pair</source>
        <translation>%1：組ごとの SG 値</translation>
    </message>
    <message>
        <source>cold: SG value 0</source>
        <translation>後手必勝：SG 値 0</translation>
    </message>
    <message>
        <source>(%1, %2): SG value %3</source>
        <translation>(%1, %2)：SG 値 %3</translation>
    </message>
    <message>
        <source>(a sample of the cells)</source>
        <translation>（セルの一部を抽出）</translation>
    </message>
    <message>
        <source>Value map</source>
        <translation>値マップ</translation>
    </message>
    <message>
        <source>%1: value by pair</source>
        <translation>%1：組ごとの値</translation>
    </message>
    <message>
        <source>(%1, %2): value %3</source>
        <translation>(%1, %2)：値 %3</translation>
    </message>
    <message>
        <source>(%1, %2): error
%3</source>
        <translation>(%1, %2)：エラー
%3</translation>
    </message>
    <message>
        <source>(%1, %2): can lead to an error
%3</source>
        <translation>(%1, %2)：エラーに至ることがあります
%3</translation>
    </message>
    <message>
        <source>! error in the script</source>
        <translation>! スクリプトのエラー</translation>
    </message>
    <message>
        <source>? can lead to an error</source>
        <translation>? エラーに至る可能性あり</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>現在の局面</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>value 0: the player to move loses</source>
        <translation>値 0：手番の側の負け</translation>
    </message>
</context>
<context>
    <name>nimscope::PatternPanel</name>
    <message>
        <source>Find the pattern</source>
        <translation>規則性を探す</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>予想(&amp;G)</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>解答は非表示です。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>&amp;Ranges</source>
        <translation>範囲(&amp;R)</translation>
    </message>
    <message>
        <source>Such as x=1..50, a=lists(5,0..3), s=words(6,ab) or g=grids(2x3,.x). A bare number is the last of each count.</source>
        <translation>例：x=1..50、a=lists(5,0..3)、s=words(6,ab)、g=grids(2x3,.x)。数だけを書くと、それぞれの数の上限になります。</translation>
    </message>
    <message>
        <source>Without this, the parameters stay as they are on the board</source>
        <translation>オフにすると、パラメータは盤上の値のままです</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>規則(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>Put a game of your own on the board, or one whose state is one count, such as a heap game.</source>
        <translation>自作のゲームか、山のゲームのように状態が 1 つの数であるゲームを盤に置いてください。</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（逆形）</translation>
    </message>
    <message>
        <source>For &amp;all %1</source>
        <translation>すべての %1 について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>一覧(&amp;L)</translation>
    </message>
</context>
<context>
    <name>nimscope::PlayBar</name>
    <message>
        <source>Who plays</source>
        <translation>対局者</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>人間どうし</translation>
    </message>
    <message>
        <source>Engine plays Bob</source>
        <translation>エンジンが Bob</translation>
    </message>
    <message>
        <source>Engine plays Alice</source>
        <translation>エンジンが Alice</translation>
    </message>
    <message>
        <source>Engine plays both</source>
        <translation>エンジンどうし</translation>
    </message>
    <message>
        <source>The engine is moving for %1…</source>
        <translation>エンジンが %1 の手を考慮中…</translation>
    </message>
    <message>
        <source>The engine waits: press E to let it move</source>
        <translation>エンジンは待機中：E キーで着手します</translation>
    </message>
    <message>
        <source>Press W to take the move back and try again</source>
        <translation>W を押すと、この手を戻してやり直せます</translation>
    </message>
</context>
<context>
    <name>nimscope::PositionActions</name>
    <message>
        <source>Add a game</source>
        <translation>ゲームの追加</translation>
    </message>
    <message>
        <source>Random position</source>
        <translation>ランダムな局面</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>盤面の消去</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
</context>
<context>
    <name>nimscope::PositionBar</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The position as text. Type here, or edit the board.</source>
        <translation>局面のテキスト表記です。ここに入力するか、盤面を編集してください。</translation>
    </message>
    <message>
        <source>Type a position, such as stones(1,0,5) or coins(5,1) + coins(0,1)</source>
        <translation>局面を入力（例：stones(1,0,5)、coins(5,1) + coins(0,1)）</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>局面の入力</translation>
    </message>
    <message>
        <source>The pasted text was not used: %1</source>
        <translation>貼り付けたテキストは使われませんでした：%1</translation>
    </message>
    <message>
        <source>%1 The board shows the last good position.</source>
        <translation>%1盤面は最後の有効な局面を表示しています。</translation>
    </message>
    <message>
        <source>The position is too long to show here. Ctrl+C copies it.</source>
        <translation>局面が長すぎてここには表示できません。Ctrl+C でコピーできます。</translation>
    </message>
</context>
<context>
    <name>nimscope::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation>問題数(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Misère play</source>
        <translation>逆形(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>問題(&amp;Q)</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>勝つのはどちら？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>必勝手を見つける</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>値を求める</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>必勝手をすべて見つける</translation>
    </message>
    <message>
        <source>Mark each position of the game graph</source>
        <translation>ゲームグラフの各局面に印をつける</translation>
    </message>
    <message>
        <source>Mark each size of heap</source>
        <translation>山の大きさごとに印をつける</translation>
    </message>
    <message>
        <source>A different sheet for each student</source>
        <translation>学生ごとに異なるプリント</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>ゲームの名前</translation>
    </message>
    <message>
        <source>St&amp;udents</source>
        <translation>人数(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Optional. Paste one name to a line.</source>
        <translation>省略できます。1 行に 1 人ずつ貼り付けてください。</translation>
    </message>
    <message>
        <source>Save the sheets and their &amp;key…</source>
        <translation>プリントと解答集を保存(&amp;K)…</translation>
    </message>
    <message>
        <source>The kinds of question come in turn. The same settings and seed give the same exercises on any computer.</source>
        <translation>問題の種類は順番に出ます。設定とシードが同じなら、どのコンピューターでも同じ問題になります。</translation>
    </message>
    <message>
        <source>Start &amp;practice</source>
        <translation>練習を始める(&amp;P)</translation>
    </message>
    <message>
        <source>Setting the exercises</source>
        <translation>問題を作成中</translation>
    </message>
    <message>
        <source>Save the sheets</source>
        <translation>プリントを保存</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 解答</translation>
    </message>
    <message>
        <source>The key goes to %1, which exists already. Replace it?</source>
        <translation>解答集の保存先 %1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Writing the PDFs</source>
        <translation>PDF を書き出し中</translation>
    </message>
    <message>
        <source>Saved as %1, with the key as %2.</source>
        <translation>%1 に保存し、解答集は %2 に保存しました。</translation>
    </message>
</context>
<context>
    <name>nimscope::Presenter</name>
    <message>
        <source>Page Down reveals the next step. Drag with the right button to draw. Esc ends the class.</source>
        <translation>Page Down で次のステップに進みます。右ボタンでドラッグすると書き込めます。Esc で授業を終えます。</translation>
    </message>
</context>
<context>
    <name>nimscope::PropertiesPanel</name>
    <message>
        <source>Finding the properties</source>
        <translation>性質を求めています</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Only a game that must end, under normal play and with no score, has these properties.</source>
        <translation>これらの性質があるのは、必ず終わり、正規形で、得点のないゲームだけです。</translation>
    </message>
    <message>
        <source>The properties need the value, which is not known yet.</source>
        <translation>性質には値が必要ですが、値はまだ分かっていません。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>解答は非表示です。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>中止しました</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>nimscope::Quiz</name>
    <message>
        <source>“%1” wins.</source>
        <translation>「%1」は必勝手です。</translation>
    </message>
    <message>
        <source>Setting the question</source>
        <translation>問題を準備中</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 の勝ちです。</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ 正解：%1</translation>
    </message>
    <message>
        <source>✗ Not quite: %1</source>
        <translation>✗ 不正解：%1</translation>
    </message>
    <message>
        <source>The vote: %1 wins.</source>
        <translation>投票：%1 の勝ち。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” wins. You have found %n winning move(s).</source>
        <translation>
            <numerusform>「%1」は必勝手です。これまでに %n 通り見つけました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the answer</source>
        <translation>解答を判定中</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>値は %1 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong, and are crossed out.</source>
        <translation>
            <numerusform>%n 個の印が間違っています。取り消し線を付けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No mark is wrong so far, and %n position(s) are left to mark.</source>
        <translation>
            <numerusform>ここまでの印はすべて正解です。残りの局面は %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>すべての印が正解です。</translation>
    </message>
    <message>
        <source>No other move wins.</source>
        <translation>必勝手はほかにありません。</translation>
    </message>
    <message>
        <source>There is another winning move.</source>
        <translation>必勝手はまだあります。</translation>
    </message>
    <message>
        <source>“%1” holds the draw.</source>
        <translation>「%1」で引き分けを保てます。</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>The vote: a draw.</source>
        <translation>投票: 引き分け。</translation>
    </message>
    <message>
        <source>That cannot be checked until the search has tried every move.</source>
        <translation>探索がすべての手を調べるまで、これは判定できません。</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>ヒントを探しています</translation>
    </message>
    <message>
        <source>%1 cannot force a win. Play as %1 against the engine to see why, or answer again.</source>
        <translation>%1 は必ず勝てるわけではありません。%1 としてエンジンと対局して理由を確かめるか、もう一度答えてください。</translation>
    </message>
    <message>
        <source>One of the players can force a win.</source>
        <translation>どちらかが必ず勝てます。</translation>
    </message>
    <message>
        <source>The value is not %1. %2</source>
        <translation>値は %1 ではありません。%2</translation>
    </message>
    <message>
        <source>The SG value is %1.</source>
        <translation>SG 値は %1 です。</translation>
    </message>
    <message>
        <source>Type a whole number, such as 2.</source>
        <translation>2 のような整数を入力してください。</translation>
    </message>
</context>
<context>
    <name>nimscope::QuotientDialog</name>
    <message>
        <source>Misère quotient</source>
        <translation>逆形商</translation>
    </message>
    <message>
        <source>&amp;Heaps up to</source>
        <translation>山の上限(&amp;H)</translation>
    </message>
    <message>
        <source>Finding the quotient</source>
        <translation>逆形商を計算中</translation>
    </message>
    <message>
        <source>To judge a sum of such heaps under misère play, multiply their elements and simplify by the relations. The player to move loses just when the product is in the P-portion.</source>
        <translation>これらの山の和の勝敗を逆形で調べるには、各山の元を掛け合わせ、関係式で簡単にします。積が P 部分に入るときに限り、手番の人の負けです。</translation>
    </message>
    <message numerus="yes">
        <source>The quotient has %n element(s)</source>
        <translation>
            <numerusform>逆形商の元は %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The P-portion has %n element(s)</source>
        <translation>
            <numerusform>P 部分の元は %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The element of each heap</source>
        <translation>各山の元</translation>
    </message>
    <message>
        <source>A misère quotient is of an impartial game of heaps. Put one on the board, such as kayles(12).</source>
        <translation>逆形商は、山を使う不偏ゲームについて求めます。kayles(12) などを盤に置いてください。</translation>
    </message>
</context>
<context>
    <name>nimscope::RangeDialog</name>
    <message>
        <source>Range of the chart</source>
        <translation>グラフの範囲</translation>
    </message>
    <message>
        <source>On the chart itself: turn the wheel or drag a band to zoom, and drag with Shift to pan. Keys: + − ← → Home.</source>
        <translation>グラフ上では、ホイールを回すか範囲をドラッグするとズーム、Shift を押しながらドラッグすると移動できます。キー：+ − ← → Home。</translation>
    </message>
</context>
<context>
    <name>nimscope::RangeEdit</name>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
</context>
<context>
    <name>nimscope::Reasoning</name>
    <message>
        <source>Working out why</source>
        <translation>理由を導出中</translation>
    </message>
</context>
<context>
    <name>nimscope::Review</name>
    <message>
        <source>Judging the moves</source>
        <translation>着手を判定中</translation>
    </message>
</context>
<context>
    <name>nimscope::RuleEditor</name>
    <message>
        <source>Write rules</source>
        <translation>ルールを書く</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Start from ▾</source>
        <translation>ひな形(&amp;S) ▾</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>The rules, in Lua</source>
        <translation>Lua で書いたルール</translation>
    </message>
    <message>
        <source>Small states</source>
        <translation>小さい状態</translation>
    </message>
    <message>
        <source>&amp;Use these rules</source>
        <translation>このルールを使う(&amp;U)</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>スクリプトを開く</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua スクリプト (*.lua)</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>スクリプトを保存</translation>
    </message>
    <message>
        <source>Start from has a small game for each kind of state. In moves, move(…) offers a new state, split(…) a sum of states, and score(points, …) a move that gains points. At hand are with, without, min, max, abs, gcd, isprime, sum, xor, label and print.</source>
        <translation>ひな形には、状態の種類ごとに小さなゲームがあります。moves の中では、move(…) で新しい状態を、split(…) で状態の和を、score(points, …) で得点の入る手を示します。with、without、min、max、abs、gcd、isprime、sum、xor、label、print が使えます。</translation>
    </message>
    <message>
        <source>What it &amp;prints</source>
        <translation>print の出力(&amp;P)</translation>
    </message>
    <message>
        <source>In this document: %1</source>
        <translation>この文書内：%1</translation>
    </message>
    <message>
        <source>One count: take up to half</source>
        <translation>数 1 つ：半分まで取る</translation>
    </message>
    <message>
        <source>One count: take 1, 3 or 4</source>
        <translation>数 1 つ：1、3、4 個のどれかを取る</translation>
    </message>
    <message>
        <source>A heap that splits in two</source>
        <translation>2 つに分かれる山</translation>
    </message>
    <message>
        <source>Two counts: Euclid&apos;s game</source>
        <translation>数 2 つ：ユークリッドのゲーム</translation>
    </message>
    <message>
        <source>Different moves for Alice and Bob: gold and silver</source>
        <translation>Alice と Bob で違う手：金貨と銀貨</translation>
    </message>
    <message>
        <source>Parameters: take from lo to hi</source>
        <translation>パラメータ：lo 個から hi 個まで取る</translation>
    </message>
    <message>
        <source>A start: take up to twice the last take</source>
        <translation>start：直前に取った数の 2 倍まで取る</translation>
    </message>
    <message>
        <source>A list: move balls down the stairs</source>
        <translation>リスト：階段の玉を下ろす</translation>
    </message>
    <message>
        <source>A multiset, and misère play: the last to take loses</source>
        <translation>多重集合と逆形：最後に取った方が負け</translation>
    </message>
    <message>
        <source>A word: erase letters</source>
        <translation>語：文字を消す</translation>
    </message>
    <message>
        <source>A grid, with pieces and named moves: keep the discs apart</source>
        <translation>駒と名前付きの手がある格子：石を離して置く</translation>
    </message>
    <message>
        <source>A score: take from either end</source>
        <translation>得点：どちらかの端から取る</translation>
    </message>
    <message>
        <source>An ending of its own: Alice wants an even total</source>
        <translation>独自の終わり方：Alice は合計を偶数にしたい</translation>
    </message>
    <message>
        <source>Cycles and draws: halve or add</source>
        <translation>循環と引き分け：半分にするか足す</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… ほか %1 行。</translation>
    </message>
</context>
<context>
    <name>nimscope::RulesPanel</name>
    <message>
        <source>A sum of games</source>
        <translation>ゲームの和</translation>
    </message>
    <message>
        <source>A minus sign</source>
        <translation>マイナス記号</translation>
    </message>
    <message>
        <source>In a game with a minus sign, Alice has Bob&apos;s moves and Bob has Alice&apos;s.</source>
        <translation>マイナス記号の付いたゲームでは、Alice と Bob の打てる手が入れ替わります。</translation>
    </message>
    <message>
        <source>Editing the board</source>
        <translation>盤面の編集</translation>
    </message>
    <message>
        <source>Click a count to type it, or use − and +, or turn the wheel over a card. Right-click to insert or remove.</source>
        <translation>個数をクリックして入力するか、− と + を使うか、カードの上でホイールを回します。右クリックで挿入や削除ができます。</translation>
    </message>
    <message>
        <source>By keyboard: ← → choose, ↑ ↓ or digits change a count, Insert adds and Delete removes.</source>
        <translation>キーボード：← → で選択、↑ ↓ または数字で個数を変更、Insert で追加、Delete で削除します。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Choose Play. In a row of piles, pick the pile to take from and then the two to add to. In a stack, click a dot to take from there up, or to cut there. Among coins to turn, pick the rightmost first.</source>
        <translation>「対局」を選びます。山の列では、石を取る山を選んでから、石を置く山を 2 つ選びます。積まれたものでは、丸をクリックすると、そこから上を取るか、そこで分けます。コイン裏返しでは最も右のコインから選びます。</translation>
    </message>
    <message>
        <source>By keyboard: ← → choose, Enter picks, ↓ steps through a stack&apos;s moves, and digits say how many to take.</source>
        <translation>キーボードでは、← → で選び、Enter で決定、↓ で手を順に表示し、数字で取る個数を指定します。</translation>
    </message>
    <message>
        <source>Boards and drawings</source>
        <translation>盤と図形</translation>
    </message>
    <message>
        <source>To edit, click a square to change it, an edge to recolour it, or a ⊕ to grow an edge. Right-click for more. To play, click a dotted square or an edge.</source>
        <translation>編集では、マスをクリックすると変更、辺をクリックすると色替え、⊕ をクリックすると辺が伸びます。右クリックで他の操作もできます。対局では、点の付いたマスか辺をクリックします。</translation>
    </message>
    <message>
        <source>By keyboard: the arrow keys choose, and Enter acts.</source>
        <translation>キーボードでは、矢印キーで選び、Enter で実行します。</translation>
    </message>
    <message>
        <source>You can drag a piece too. Drag with the right button to draw an arrow, or right-click for a ring.</source>
        <translation>駒はドラッグでも動かせます。右ボタンでドラッグすると矢印を、右クリックすると丸印を描けます。</translation>
    </message>
</context>
<context>
    <name>nimscope::ScatterChart</name>
    <message>
        <source>%1: the heaps with SG value 0</source>
        <translation>%1：SG 値が 0 の山</translation>
    </message>
    <message>
        <source>%1: SG value by heap size</source>
        <translation>%1：山の大きさごとの SG 値</translation>
    </message>
    <message>
        <source>zeros so far</source>
        <translation>0 の累計</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>one period</source>
        <translation>1 周期</translation>
    </message>
    <message>
        <source>preperiod</source>
        <translation>前周期</translation>
    </message>
    <message>
        <source>a heap</source>
        <translation>局面の山</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>山の大きさ $n$</translation>
    </message>
</context>
<context>
    <name>nimscope::ScriptActions</name>
    <message>
        <source>Change the rules</source>
        <translation>ルールの変更</translation>
    </message>
</context>
<context>
    <name>nimscope::SectionParts</name>
    <message>
        <source>%1 moves first.</source>
        <translation>%1 が先手です。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 の勝ちです。</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>値は %1 です。</translation>
    </message>
    <message>
        <source>Winning moves (%1):</source>
        <translation>必勝手（%1 通り）：</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>The final score is %1.</source>
        <translation>最終得点は %1 です。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>この局面は %1 です。</translation>
    </message>
    <message>
        <source>Hint %1 of %2.</source>
        <translation>ヒント %1 / %2。</translation>
    </message>
    <message>
        <source>Hint %1.</source>
        <translation>ヒント %1。</translation>
    </message>
</context>
<context>
    <name>nimscope::SequenceBar</name>
    <message>
        <source>Up to ▾</source>
        <translation>上限 ▾</translation>
    </message>
    <message>
        <source>How many values to show</source>
        <translation>表示する値の個数</translation>
    </message>
    <message>
        <source>Zeros only</source>
        <translation>0 のみ</translation>
    </message>
    <message>
        <source>Show only where the value is 0</source>
        <translation>値が 0 の所だけを表示</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基数</translation>
    </message>
    <message>
        <source>The base in which n is written</source>
        <translation>n を表す基数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Width of a row</source>
        <translation>1 行の幅</translation>
    </message>
    <message>
        <source>Copy ▾</source>
        <translation>コピー ▾</translation>
    </message>
    <message>
        <source>Copy the values in view</source>
        <translation>表示中の値をコピー</translation>
    </message>
    <message>
        <source>Find period</source>
        <translation>周期を探す</translation>
    </message>
    <message>
        <source>Compute on until a period is proved</source>
        <translation>周期が証明されるまで計算を続ける</translation>
    </message>
    <message>
        <source>n in base %1</source>
        <translation>n（%1 進法）</translation>
    </message>
    <message>
        <source>Base %1 ▾</source>
        <translation>%1 進法 ▾</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>CSV として</translation>
    </message>
    <message>
        <source>As a C++ array</source>
        <translation>C++ の配列として</translation>
    </message>
    <message>
        <source>As a comma list, for OEIS</source>
        <translation>OEIS 用のコンマ区切りとして</translation>
    </message>
    <message>
        <source>Proof of the period…</source>
        <translation>周期の証明…</translation>
    </message>
    <message>
        <source>Proof of the period</source>
        <translation>周期の証明</translation>
    </message>
    <message>
        <source>Pattern…</source>
        <translation>規則性…</translation>
    </message>
</context>
<context>
    <name>nimscope::SequenceChart</name>
    <message numerus="yes">
        <source>(%n bag(s) off this chart)</source>
        <translation>
            <numerusform>（グラフの範囲外に %n 袋）</numerusform>
        </translation>
    </message>
    <message>
        <source>Computed up to n = %1</source>
        <translation>n = %1 まで計算済み</translation>
    </message>
    <message>
        <source>n in base %1</source>
        <translation>n（%1 進法）</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1：未計算</translation>
    </message>
    <message>
        <source>n = %1: SG value %2</source>
        <translation>n = %1：SG 値 %2</translation>
    </message>
    <message>
        <source>$d$ = gold − 2 · silver</source>
        <translation>$d$ = 金貨 − 2 · 銀貨</translation>
    </message>
    <message>
        <source>even $d$</source>
        <translation>$d$ が偶数</translation>
    </message>
    <message>
        <source>odd $d$</source>
        <translation>$d$ が奇数</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>局面の袋</translation>
    </message>
</context>
<context>
    <name>nimscope::SgChart</name>
    <message>
        <source>SG values</source>
        <translation>SG 値</translation>
    </message>
    <message>
        <source>SG value by pile index, in row %1</source>
        <translation>山の番号ごとの SG 値（列 %1）</translation>
    </message>
    <message>
        <source>SG value by pile index</source>
        <translation>山の番号ごとの SG 値</translation>
    </message>
    <message>
        <source>pile index</source>
        <translation>山の番号</translation>
    </message>
    <message>
        <source>odd pile: counts</source>
        <translation>奇数個の山：数える</translation>
    </message>
    <message>
        <source>even pile: cancels</source>
        <translation>偶数個の山：打ち消し合う</translation>
    </message>
    <message>
        <source>%1: SG value %2</source>
        <translation>%1：SG 値 %2</translation>
    </message>
    <message>
        <source>count %1: odd, so it counts</source>
        <translation>個数 %1：奇数なので数える</translation>
    </message>
    <message>
        <source>count %1: even, so it cancels</source>
        <translation>個数 %1：偶数なので打ち消し合う</translation>
    </message>
    <message>
        <source>winning moves from here: %1</source>
        <translation>ここからの必勝手：%1</translation>
    </message>
    <message>
        <source>SG value by coin, in row %1</source>
        <translation>列 %1 のコインごとの SG 値</translation>
    </message>
    <message>
        <source>SG value by coin</source>
        <translation>コインごとの SG 値</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>heads: counts</source>
        <translation>表：数える</translation>
    </message>
    <message>
        <source>tails: does not</source>
        <translation>裏：数えない</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 値</translation>
    </message>
</context>
<context>
    <name>nimscope::StepPicture</name>
    <message>
        <source>filled: some option has this value</source>
        <translation>塗りつぶし：この値の選択肢がある</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>他 %1 個</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>手なし</translation>
    </message>
</context>
<context>
    <name>nimscope::StripDiagram</name>
    <message>
        <source>cells %1 to %2, empty</source>
        <translation>マス %1 から %2、空き</translation>
    </message>
    <message>
        <source>cell %1, coins: %2</source>
        <translation>マス %1、コイン: %2</translation>
    </message>
    <message>
        <source>the first %1 of %2 coins</source>
        <translation>%2 枚のうち最初の %1 枚</translation>
    </message>
</context>
<context>
    <name>nimscope::Study</name>
    <message>
        <source>Analysing the position</source>
        <translation>局面を解析中</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした：%1。</translation>
    </message>
    <message>
        <source>Change who moves</source>
        <translation>手番の変更</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（続き）</translation>
    </message>
    <message>
        <source>Play goes on in this new chapter. The moves so far are kept in “%1”.</source>
        <translation>対局はこの新しい章で続きます。ここまでの手は「%1」に残っています。</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>盤面への書き込み</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>矢印と丸印の消去</translation>
    </message>
    <message>
        <source>Looking for a quicker way</source>
        <translation>より速い方法を探しています</translation>
    </message>
</context>
<context>
    <name>nimscope::ThermographChart</name>
    <message>
        <source>Thermograph</source>
        <translation>サーモグラフ</translation>
    </message>
    <message>
        <source>Of one game</source>
        <translation>1 つのゲーム</translation>
    </message>
    <message>
        <source>Thermograph of %1</source>
        <translation>サーモグラフ：%1</translation>
    </message>
    <message>
        <source>Thermograph of the sum</source>
        <translation>和のサーモグラフ</translation>
    </message>
    <message>
        <source>value, growing to the left</source>
        <translation>値（左ほど大きい）</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>temperature %1, mean m = %2</source>
        <translation>温度 %1、平均値 m = %2</translation>
    </message>
    <message>
        <source>temperature %1, mean %2</source>
        <translation>温度 %1、平均値 %2</translation>
    </message>
    <message>
        <source>temperature %1, mean %2
Alice&apos;s stop %3, Bob&apos;s stop %4</source>
        <translation>温度 %1、平均値 %2
Alice の停止値 %3、Bob の停止値 %4</translation>
    </message>
    <message>
        <source>Alice starts</source>
        <translation>Alice が先手</translation>
    </message>
    <message>
        <source>Bob starts</source>
        <translation>Bob が先手</translation>
    </message>
    <message>
        <source>%1: thermograph</source>
        <translation>%1：サーモグラフ</translation>
    </message>
    <message>
        <source>cooled by %1: stops %2 and %3</source>
        <translation>%1 だけ冷却：停止値は %2 と %3</translation>
    </message>
</context>
<context>
    <name>nimscope::TreeDiagram</name>
    <message>
        <source>blue edge %1</source>
        <translation>青い辺 %1</translation>
    </message>
    <message>
        <source>red edge %1</source>
        <translation>赤い辺 %1</translation>
    </message>
    <message>
        <source>green edge %1</source>
        <translation>緑の辺 %1</translation>
    </message>
    <message>
        <source>the first %1 of %2 edges</source>
        <translation>%2 本中、最初の %1 本の辺</translation>
    </message>
</context>
<context>
    <name>nimscope::TypingDialog</name>
    <message>
        <source>Discard what you have typed?</source>
        <translation>入力した内容を破棄しますか？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep editing</source>
        <translation>編集を続ける(&amp;K)</translation>
    </message>
</context>
<context>
    <name>nimscope::VerdictBar</name>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>&amp;Alice</source>
        <translation>Alice(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Bob</source>
        <translation>Bob(&amp;B)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Reveal the next stage of the answer (R)</source>
        <translation>解答の次の段階を見る (R)</translation>
    </message>
    <message>
        <source>Who moves</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Alice to move</source>
        <translation>Alice の手番</translation>
    </message>
    <message>
        <source>Bob to move</source>
        <translation>Bob の手番</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未解析</translation>
    </message>
    <message>
        <source>Game over: %1 wins</source>
        <translation>終局：%1 の勝ち</translation>
    </message>
    <message>
        <source>Allow more time and memory</source>
        <translation>時間とメモリを増やす</translation>
    </message>
    <message>
        <source>such as *2 or 3/4</source>
        <translation>例：*2、3/4</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの解答</translation>
    </message>
    <message>
        <source>That move loses</source>
        <translation>その手では負けます</translation>
    </message>
    <message>
        <source>&amp;That is all</source>
        <translation>これで全部(&amp;T)</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>判定(&amp;K)</translation>
    </message>
    <message>
        <source>Try again (W)</source>
        <translation>打ち直す (W)</translation>
    </message>
    <message>
        <source>Check the move (W)</source>
        <translation>手を判定 (W)</translation>
    </message>
    <message>
        <source>Does that move win?</source>
        <translation>その手で勝てますか？</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>引き分け(&amp;D)</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>逆形</translation>
    </message>
    <message>
        <source>Misère play: who cannot move wins (Ctrl+Shift+E)</source>
        <translation>逆形: 手を打てなくなった方が勝ち (Ctrl+Shift+E)</translation>
    </message>
    <message>
        <source>Change the ending</source>
        <translation>勝敗の決め方を変更</translation>
    </message>
    <message>
        <source>That move only draws</source>
        <translation>その手では引き分け止まりです</translation>
    </message>
    <message>
        <source>Game over: a draw</source>
        <translation>終局: 引き分け</translation>
    </message>
    <message numerus="yes">
        <source>%1 winning move(s)</source>
        <translation>
            <numerusform>必勝手 %1 通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 drawing move(s)</source>
        <translation>
            <numerusform>引き分けの手 %1 通り</numerusform>
        </translation>
    </message>
    <message>
        <source>the totals end equal</source>
        <translation>同点で終わる</translation>
    </message>
    <message>
        <source>%1 ends %2 ahead</source>
        <translation>%1 が %2 点差で勝つ</translation>
    </message>
    <message numerus="yes">
        <source>ends in %1 move(s)</source>
        <translation>
            <numerusform>あと %1 手で終局</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is hidden</source>
        <translation>答えは隠れています</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts</source>
        <translation>%2 が先手なら %1 の勝ち</translation>
    </message>
    <message>
        <source>Who wins is out of reach</source>
        <translation>勝者は計算しきれません</translation>
    </message>
    <message numerus="yes">
        <source>at least %1 winning move(s)</source>
        <translation>
            <numerusform>必勝手は %1 通り以上</numerusform>
        </translation>
    </message>
    <message>
        <source>looking for the value…</source>
        <translation>値を求めています…</translation>
    </message>
    <message>
        <source>the value is out of reach</source>
        <translation>値は計算しきれません</translation>
    </message>
    <message>
        <source>the value is not known</source>
        <translation>値は不明です</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Give the next hint (T)</source>
        <translation>次のヒントを出す (T)</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>答えを見る(&amp;S)</translation>
    </message>
    <message>
        <source>Back to the &amp;question</source>
        <translation>問題に戻る(&amp;Q)</translation>
    </message>
    <message>
        <source>Playing it out</source>
        <translation>対局して確認中</translation>
    </message>
    <message>
        <source>&amp;Play it out</source>
        <translation>対局して確かめる(&amp;P)</translation>
    </message>
    <message>
        <source>Let the engine start</source>
        <translation>エンジンを先手にする</translation>
    </message>
    <message>
        <source>a winning move exists, but none has been found</source>
        <translation>必勝手は存在しますが、見つかっていません</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
</context>
<context>
    <name>nimscope::WhyPanel</name>
    <message>
        <source>◀</source>
        <translation>◀</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>▶</source>
        <translation>▶</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The answers are hidden. ▶ reveals them, a step at a time.</source>
        <translation>解答は非表示です。▶ で 1 ステップずつ表示します。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>There is nothing to explain until it is known who wins.</source>
        <translation>勝者が分かるまで、説明できることはありません。</translation>
    </message>
    <message>
        <source>▶ shows the engine&apos;s reasoning. It may use ideas from later classes.</source>
        <translation>▶ でエンジンの考え方を表示します。後のレッスンの内容を使うことがあります。</translation>
    </message>
</context>
<context>
    <name>nimscope::WorksheetPainter</name>
    <message>
        <source>Answer key</source>
        <translation>解答集</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1：解答集</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>氏名：______________________</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>プリント %1</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>プリント %1: %2</translation>
    </message>
</context>
<context>
    <name>nimscope::Workspace</name>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>New chapter</source>
        <translation>新しい章</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必勝手</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>性質</translation>
    </message>
</context>
<context>
    <name>nimscope::WrapChart</name>
    <message>
        <source>Wrap</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>%1: SG values in rows of %2</source>
        <translation>%1：SG 値（1 行 %2 個）</translation>
    </message>
    <message>
        <source>n mod %1</source>
        <translation>n を %1 で割った余り</translation>
    </message>
    <message>
        <source>The first %1 values of the range</source>
        <translation>範囲の最初の %1 個の値</translation>
    </message>
    <message>
        <source>exception to the period</source>
        <translation>周期の例外</translation>
    </message>
    <message>
        <source>SG value 0</source>
        <translation>SG 値 0</translation>
    </message>
</context>
</TS>
