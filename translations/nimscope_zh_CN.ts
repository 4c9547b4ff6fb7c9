<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Amazons</name>
    <message>
        <source>Amazons</source>
        <translation>亚马逊棋</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue amazons, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左方）执蓝色圆子，写作 x；Bob（右方）执红色方子，写作 o。</translation>
    </message>
    <message>
        <source>On your turn, move one of yours as a chess queen moves, over empty squares. From there she shoots an arrow in the same way, and the square where it lands is burnt for good.</source>
        <translation>轮到你时，让自己的一枚棋子像国际象棋的后那样沿空格移动，再从落点以同样的走法射出一支箭。箭落下的格子被永久烧毁。</translation>
    </message>
    <message>
        <source>%1 goes to %2 and shoots at %3</source>
        <translation>%1 走到 %2，射向 %3</translation>
    </message>
    <message>
        <source>%1 must first pick a round blue amazon with an empty square next to her.</source>
        <translation>%1 必须先选一枚旁边有空格的蓝色圆子。</translation>
    </message>
    <message>
        <source>%1 must first pick a square red amazon with an empty square next to her.</source>
        <translation>%1 必须先选一枚旁边有空格的红色方子。</translation>
    </message>
    <message>
        <source>Amazons in opposite corners of a %1 × n board</source>
        <translation>双方棋子分居对角的 %1 × n 亚马逊棋</translation>
    </message>
    <message>
        <source>Move one of your amazons like a chess queen, then shoot an arrow the same way to block a square; Alice has the round ones.</source>
        <translation>让自己的一枚棋子像国际象棋的后那样移动，再以同样的走法射箭封住一格；Alice 执圆子。</translation>
    </message>
</context>
<context>
    <name>ArcKayles</name>
    <message>
        <source>Arc Kayles</source>
        <translation>边 Kayles</translation>
    </message>
    <message>
        <source>On your turn, pick an edge, and remove the vertices at both its ends. Every other edge at those two vertices goes with them.</source>
        <translation>轮到你时，选一条边，删去它两端的顶点。连着这两个顶点的其他边也一并删去。</translation>
    </message>
    <message>
        <source>Remove an edge and both its ends.</source>
        <translation>删去一条边及其两个端点。</translation>
    </message>
    <message>
        <source>Remove %1 and both its ends</source>
        <translation>删去 %1 及其两个端点</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>move here</source>
        <translation>在此操作</translation>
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
        <translation>金币</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银币</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一堆</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二堆</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>blue amazon</source>
        <translation>蓝方棋子</translation>
    </message>
    <message>
        <source>red amazon</source>
        <translation>红方棋子</translation>
    </message>
    <message>
        <source>burnt</source>
        <translation>已烧毁</translation>
    </message>
    <message>
        <source>blue stone</source>
        <translation>蓝子</translation>
    </message>
    <message>
        <source>red stone</source>
        <translation>红子</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>已占</translation>
    </message>
    <message>
        <source>toad</source>
        <translation>蟾蜍</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>%1, room for another letter</source>
        <translation>%1，可再加一个字母</translation>
    </message>
    <message>
        <source>%1, the letter %2</source>
        <translation>%1，字母 %2</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>得 %1 分</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>%1 领先 %2 分</translation>
    </message>
    <message>
        <source>nobody leads</source>
        <translation>无人领先</translation>
    </message>
    <message>
        <source>blue domino</source>
        <translation>蓝色骨牌</translation>
    </message>
    <message>
        <source>red domino</source>
        <translation>红色骨牌</translation>
    </message>
    <message>
        <source>green domino</source>
        <translation>绿色骨牌</translation>
    </message>
    <message>
        <source>take up to %1</source>
        <translation>最多取 %1</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>无法操作</translation>
    </message>
    <message>
        <source>the first %1 of %2 stairs</source>
        <translation>%2 级中的前 %1 级</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>limit now</source>
        <translation>当前上限</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>反面</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>正面</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>SG %1</source>
        <translation>SG 值 %1</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>as Nim: %1</source>
        <translation>相当于 Nim：%1</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Take-away from 21</source>
        <translation>21 枚取子</translation>
    </message>
    <message>
        <source>The first game of most courses. Why works backwards to its P- and N-positions.</source>
        <translation>多数课程的第一个游戏。“解析”用倒推找出它的 P 局面和 N 局面。</translation>
    </message>
    <message>
        <source>Misère take-away</source>
        <translation>反常取子</translation>
    </message>
    <message>
        <source>The same heap of 21, but whoever takes the last counter loses.</source>
        <translation>同样是 21 枚一堆，但取走最后一枚的人输。</translation>
    </message>
    <message>
        <source>Misère Nim</source>
        <translation>反常 Nim</translation>
    </message>
    <message>
        <source>Whoever takes the last counter loses. Play as in Nim until only one heap has more than one.</source>
        <translation>取走最后一枚的人输。在只剩一堆多于一枚之前，按 Nim 的方法走。</translation>
    </message>
    <message>
        <source>A graph game without cycles</source>
        <translation>无环图上的游戏</translation>
    </message>
    <message>
        <source>Each vertex&apos;s SG value is the mex of those that its arrows lead to.</source>
        <translation>每个顶点的 SG 值是它的箭头所指顶点之值的 mex。</translation>
    </message>
    <message>
        <source>A graph game with cycles</source>
        <translation>有环图上的游戏</translation>
    </message>
    <message>
        <source>A player who cannot win may keep the token going round, and draw.</source>
        <translation>赢不了的一方有时可以让棋子一直绕圈，从而逼和。</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess</source>
        <translation>Dawson 象棋</translation>
    </message>
    <message>
        <source>Two rows of pawns face each other, and captures are forced. A heap stands for a run of files in which no pawn has moved.</source>
        <translation>两排兵相对而立，能吃子时必须吃。一堆代表连续若干条尚无兵走动的直线。</translation>
    </message>
    <message>
        <source>Green Hackenbush trees</source>
        <translation>绿色 Hackenbush 树</translation>
    </message>
    <message>
        <source>By the colon principle, each tree is worth as much as one stalk, which is a Nim heap.</source>
        <translation>由冒号原理，每棵树的值等于一根茎，也就是一个 Nim 堆。</translation>
    </message>
    <message>
        <source>Green Hackenbush with cycles</source>
        <translation>带环的绿色图形</translation>
    </message>
    <message>
        <source>By the fusion principle, each cycle can be fused into one vertex with loops.</source>
        <translation>由融合原理，每个环都可以缩成一个带自环的顶点。</translation>
    </message>
    <message>
        <source>An impartial version</source>
        <translation>公平化的游戏</translation>
    </message>
    <message>
        <source>Write impartial( ) round any game to give both players all of its moves.</source>
        <translation>用 impartial( ) 括住任何游戏，双方就都能使用它的全部操作。</translation>
    </message>
    <message>
        <source>Blue-red stalks and trees</source>
        <translation>蓝红茎与树</translation>
    </message>
    <message>
        <source>Each stalk or tree is worth a number: so many spare moves for Alice.</source>
        <translation>每根茎或每棵树的值都是一个数：Alice 多出这么多步。</translation>
    </message>
    <message>
        <source>Half a move</source>
        <translation>半步</translation>
    </message>
    <message>
        <source>Whoever starts loses, so two of these stalks are worth one move: 1/2 + 1/2 = 1.</source>
        <translation>谁先走谁输，所以两根这样的茎值一步：1/2 + 1/2 = 1。</translation>
    </message>
    <message>
        <source>The simplicity rule</source>
        <translation>最简数法则</translation>
    </message>
    <message>
        <source>Why finds each player&apos;s best option, and the simplest number between the two.</source>
        <translation>“解析”找出双方的最佳选项，以及两者之间的最简数。</translation>
    </message>
    <message>
        <source>A Hackenbush girl</source>
        <translation>Hackenbush 女孩</translation>
    </message>
    <message>
        <source>A blue-red picture with cycles. It is still worth a number.</source>
        <translation>一幅带环的蓝红图画。它的值仍是一个数。</translation>
    </message>
    <message>
        <source>A Hackenbush house</source>
        <translation>Hackenbush 房子</translation>
    </message>
    <message>
        <source>Col on a map</source>
        <translation>地图上的 Col</translation>
    </message>
    <message>
        <source>The regions of mainland Australia. A line joins two that share a border.</source>
        <translation>澳大利亚大陆的各个地区。接壤的两个地区用线相连。</translation>
    </message>
    <message>
        <source>Ready-made positions</source>
        <translation>现成的局面</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>the formula has not returned</source>
        <translation>公式没有返回</translation>
    </message>
    <message>
        <source>the condition must be true or false, as n % 2 == 0 is</source>
        <translation>条件必须为真或假，例如 n % 2 == 0</translation>
    </message>
    <message>
        <source>the formula must give a whole number; // divides without a remainder</source>
        <translation>公式必须给出整数；整除请用 //</translation>
    </message>
    <message>
        <source>not every n is checked</source>
        <translation>还没有检验完所有的 n</translation>
    </message>
    <message>
        <source>It holds for every n from %1 to %2.</source>
        <translation>对 %1 到 %2 的每个 n 都成立。</translation>
    </message>
    <message>
        <source>something other than 0</source>
        <translation>非 0 的值</translation>
    </message>
    <message>
        <source>That state has no options.</source>
        <translation>该状态没有选项。</translation>
    </message>
    <message>
        <source>The options of that state, with their values:</source>
        <translation>该状态的选项及其值：</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>the file has the values for n from %1 to %2, which is not all of the range</source>
        <translation>文件只有 n 从 %1 到 %2 的值，没有覆盖整个范围</translation>
    </message>
    <message>
        <source>there are no values in it</source>
        <translation>其中没有任何值</translation>
    </message>
    <message>
        <source>the next n, %1</source>
        <translation>下一个 n，即 %1</translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation>结果为和局</translation>
    </message>
    <message>
        <source>the first player wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>the first player loses</source>
        <translation>先手负</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: %2.</source>
        <translation>最小的反例是 %1：%2。</translation>
    </message>
    <message>
        <source>the first player does not win</source>
        <translation>先手不胜</translation>
    </message>
    <message>
        <source>the first player does not lose</source>
        <translation>先手不负</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: %2, but the guess says that %3.</source>
        <translation>最小的反例是 %1：实际上%2，而猜想认为%3。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: the first player ends %2 ahead, but the guess gives %3.</source>
        <translation>最小的反例是 %1：先手最终领先 %2，而猜想给出 %3。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1: the value is %2, but the guess gives %3.</source>
        <translation>最小的反例是 %1：值为 %2，而猜想给出 %3。</translation>
    </message>
    <message>
        <source>this game has a winner but no value, so check who wins</source>
        <translation>这个游戏有胜负但没有值，请改为检验谁获胜</translation>
    </message>
    <message>
        <source>in Lua ^ is a power, and xor is written ~</source>
        <translation>在 Lua 中 ^ 是乘方，异或写作 ~</translation>
    </message>
    <message>
        <source>the ranges were %1; narrow them if 0 is no input of your problem</source>
        <translation>所用范围是 %1；如果题目的输入不含 0，请缩小范围</translation>
    </message>
    <message>
        <source>%1, which wins</source>
        <translation>%1（胜）</translation>
    </message>
    <message>
        <source>%1, which loses</source>
        <translation>%1（负）</translation>
    </message>
    <message>
        <source>%1, which draws</source>
        <translation>%1（和）</translation>
    </message>
    <message>
        <source>It holds for every position checked, %1 in all, of %2.</source>
        <translation>在 %2 中检验的全部 %1 个局面上都成立。</translation>
    </message>
    <message>
        <source>The options of that state:</source>
        <translation>该状态的选项：</translation>
    </message>
    <message>
        <source>a file of values is for a game whose state is one count, with fixed parameters</source>
        <translation>值文件只适用于状态为一个数且参数固定的游戏</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>在 %1 处：%2</translation>
    </message>
    <message>
        <source>this is true or false, so check it as the condition under which the player to move loses</source>
        <translation>这是真假值，请把它作为轮到的一方必败的条件来检验</translation>
    </message>
</context>
<context>
    <name>Chomp</name>
    <message>
        <source>a bar&apos;s rows can have at most %1 different lengths</source>
        <translation>巧克力各行的长度最多有 %1 种</translation>
    </message>
    <message>
        <source>a bar needs its poisoned square, so it has at least one row and one column</source>
        <translation>巧克力必须有那块毒格，所以至少有一行一列</translation>
    </message>
    <message>
        <source>a side of a bar can have at most %1 squares</source>
        <translation>巧克力的一边最多 %1 格</translation>
    </message>
    <message>
        <source>a row cannot be longer than the one before it, which has %1</source>
        <translation>一行不能比前一行（%1 格）更长</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Chomp</translation>
    </message>
    <message>
        <source>On your turn, pick a square of the chocolate bar. Eat it, and every square that lies below it, to its right, or both.</source>
        <translation>轮到你时，选巧克力上的一格。吃掉它，以及它下方、右方和右下方的所有格。</translation>
    </message>
    <message>
        <source>The top left square is poisoned, and is never taken. A player who is left with only that square cannot move.</source>
        <translation>左上角的格子有毒，不能取。只剩这一格时，轮到的人就无法操作。</translation>
    </message>
    <message>
        <source>Eat a square, with all below it and to its right, but never the poisoned one.</source>
        <translation>吃掉一格及其下方和右方的所有格，但不能吃毒格。</translation>
    </message>
    <message>
        <source>Bite at %1</source>
        <translation>咬 %1</translation>
    </message>
    <message>
        <source>The poisoned square is never taken.</source>
        <translation>毒格不能取。</translation>
    </message>
    <message>
        <source>That square has been eaten.</source>
        <translation>那一格已经被吃掉了。</translation>
    </message>
    <message>
        <source>Chomp %1 × n</source>
        <translation>Chomp %1 × n</translation>
    </message>
    <message>
        <source>×: the poisoned square</source>
        <translation>×：毒格</translation>
    </message>
    <message>
        <source>1: the first bite; 2: a reply, as an example</source>
        <translation>1：第一口；2：一种应对的例子</translation>
    </message>
    <message>
        <source>Try the smallest bite</source>
        <translation>试试最小的一口</translation>
    </message>
    <message>
        <source>Suppose that %1 takes just the far corner. Either that wins, or the other player has a winning reply.</source>
        <translation>假设 %1 只取最远的角。要么这样就能赢，要么对手有必胜的应对。</translation>
    </message>
    <message>
        <source>×: the poisoned square; 1: the first bite</source>
        <translation>×：毒格；1：第一口</translation>
    </message>
    <message>
        <source>Suppose that a reply wins</source>
        <translation>假设某种应对能赢</translation>
    </message>
    <message>
        <source>Whichever square the reply is at, the far corner lies below it or to its right. So that bite would have taken the corner too.</source>
        <translation>无论应对咬在哪一格，最远的角都在它的下方或右方。所以那一口本来也会把角吃掉。</translation>
    </message>
    <message>
        <source>Steal the strategy</source>
        <translation>窃取策略</translation>
    </message>
    <message>
        <source>Then %1 can make that bite first, and leave the very same bar. Either way, %1 has a winning move, and wins.</source>
        <translation>那么 %1 可以先咬那一口，留下完全相同的巧克力。无论哪种情况，%1 都有必胜操作，因而获胜。</translation>
    </message>
    <message>
        <source>1: the same bite, made first</source>
        <translation>1：抢先咬同一口</translation>
    </message>
    <message>
        <source>Why this finds no move</source>
        <translation>为什么找不出操作</translation>
    </message>
    <message>
        <source>The proof never says which of its two cases holds, nor what the reply is. It shows only that a winning move exists.</source>
        <translation>这个证明既不说两种情况中哪一种成立，也不说应对是什么。它只说明必胜操作存在。</translation>
    </message>
    <message>
        <source>For a square bar, and for one that is two squares across, another argument names the move.</source>
        <translation>对正方形和只有两格宽的巧克力，另有论证能给出这一步。</translation>
    </message>
    <message>
        <source>No rule for that move is known. It takes a search through the smaller bars, which is out of reach if the bar is large.</source>
        <translation>目前没有已知的规律能给出这一步。只能搜索所有更小的巧克力，太大时便算不出。</translation>
    </message>
    <message>
        <source>An L with equal arms loses for the player to move: the other copies each bite in the other arm, and so always has a move.</source>
        <translation>两臂等长的 L 形是轮到的一方输：对手在另一臂模仿每一口，所以总有操作。</translation>
    </message>
    <message>
        <source>Two rows lose for the player to move just when the first is one square longer. Every bite spoils that shape, and the reply can restore it.</source>
        <translation>两行的巧克力，恰在第一行多一格时轮到的一方输。每一口都会破坏这个形状，而应对可以恢复它。</translation>
    </message>
    <message>
        <source>Two columns lose for the player to move just when the first is one square longer. Every bite spoils that shape, and the reply can restore it.</source>
        <translation>两列的巧克力，恰在第一列多一格时轮到的一方输。每一口都会破坏这个形状，而应对可以恢复它。</translation>
    </message>
    <message>
        <source>Equal arms</source>
        <translation>两臂等长</translation>
    </message>
    <message>
        <source>One square longer</source>
        <translation>多一格</translation>
    </message>
    <message>
        <source>One bite gives this bar that shape. %1 is to move, and wins.</source>
        <translation>咬一口就能得到那个形状。轮到 %1，%1 获胜。</translation>
    </message>
    <message>
        <source>This bar has that shape. %1 is to move, and loses.</source>
        <translation>这块巧克力正是那个形状。轮到 %1，%1 输。</translation>
    </message>
    <message>
        <source>the bar that is left</source>
        <translation>剩下的巧克力</translation>
    </message>
    <message>
        <source>That leaves only the poisoned square.</source>
        <translation>这样只剩下毒格。</translation>
    </message>
    <message>
        <source>No short argument covers the bar that is left. A search through all the smaller bars decides it.</source>
        <translation>剩下的巧克力没有简短的论证。胜负由搜索所有更小的巧克力得出。</translation>
    </message>
    <message>
        <source>That leaves a rectangle, which the player to move wins.</source>
        <translation>这样留下一个矩形，轮到的一方获胜。</translation>
    </message>
    <message>
        <source>The other player can now make that shape.</source>
        <translation>对手现在可以走成那个形状。</translation>
    </message>
    <message>
        <source>This bite leaves that shape.</source>
        <translation>这一口留下了那个形状。</translation>
    </message>
    <message>
        <source>too many smaller bars can follow this one to search them all; the limit is about 14x14, 3x400 or 2x2000</source>
        <translation>由它可得到的更小的巧克力太多，无法全部搜索；上限约为 14x14、3x400 或 2x2000</translation>
    </message>
</context>
<context>
    <name>Clobber</name>
    <message>
        <source>Clobber</source>
        <translation>Clobber</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue stones, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左方）执蓝色圆子，写作 x；Bob（右方）执红色方子，写作 o。</translation>
    </message>
    <message>
        <source>On your turn, move one of your stones onto an opposing stone beside, above or below it. That stone is removed.</source>
        <translation>轮到你时，把自己的一枚棋子移到上下左右相邻的对方棋子上，并吃掉那枚棋子。</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 吃 %2</translation>
    </message>
    <message>
        <source>%1 must move a round blue stone onto a square red one next to it.</source>
        <translation>%1 必须把蓝色圆子移到相邻的红色方子上。</translation>
    </message>
    <message>
        <source>%1 must move a square red stone onto a round blue one next to it.</source>
        <translation>%1 必须把红色方子移到相邻的蓝色圆子上。</translation>
    </message>
    <message>
        <source>Clobber on a chequered %1 × n board</source>
        <translation>%1 × n 交错棋盘上的 Clobber</translation>
    </message>
    <message>
        <source>Move one of your stones onto an opposing stone next to it, which is removed; Alice has the round ones.</source>
        <translation>把自己的一枚棋子移到相邻的对方棋子上，并吃掉它；Alice 执圆子。</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>Gold and silver coins</source>
        <translation>金币与银币</translation>
    </message>
    <message>
        <source>Each bag holds gold and silver coins. On your turn, take coins of one metal from one bag.</source>
        <translation>每个袋子装有金币和银币。轮到你时，从一个袋子中取走同一种硬币。</translation>
    </message>
    <message>
        <source>Alice (Left) may lower the gold to any smaller even count. While the gold is odd, she may take one or more silver coins instead.</source>
        <translation>Alice（左方）可将金币数减为任一更小的偶数；金币数为奇数时，也可改取一枚或多枚银币。</translation>
    </message>
    <message>
        <source>Bob (Right) may lower the gold to any smaller odd count. While the gold is even, he may take one or more silver coins instead.</source>
        <translation>Bob（右方）可将金币数减为任一更小的奇数；金币数为偶数时，也可改取一枚或多枚银币。</translation>
    </message>
    <message>
        <source>Bag %1: take %2 gold</source>
        <translation>袋 %1：取 %2 枚金币</translation>
    </message>
    <message>
        <source>Bag %1: take %2 silver</source>
        <translation>袋 %1：取 %2 枚银币</translation>
    </message>
    <message>
        <source>A move changes one bag, so each bag is a game of its own. Its value depends only on d = gold − 2·silver.</source>
        <translation>每次操作只改变一个袋子，所以每袋都是独立的游戏，其值只取决于 d = 金币数 − 2·银币数。</translation>
    </message>
    <message>
        <source>Bag %1 has d = %2 − 2·%3 = %4.</source>
        <translation>袋 %1 的 d = %2 − 2·%3 = %4。</translation>
    </message>
    <message>
        <source>%1 must leave an even number of gold coins here, and that would leave %2.</source>
        <translation>%1 在此必须留下偶数枚金币，而这样会留下 %2 枚。</translation>
    </message>
    <message>
        <source>%1 must leave an odd number of gold coins here, and that would leave %2.</source>
        <translation>%1 在此必须留下奇数枚金币，而这样会留下 %2 枚。</translation>
    </message>
    <message>
        <source>%1 may take silver here only while the gold is odd, and it is %2.</source>
        <translation>金币数为奇数时 %1 才能在此取银币，而现在是 %2。</translation>
    </message>
    <message>
        <source>%1 may take silver here only while the gold is even, and it is %2.</source>
        <translation>金币数为偶数时 %1 才能在此取银币，而现在是 %2。</translation>
    </message>
    <message>
        <source>Alice lowers a bag&apos;s gold to an even count, or takes silver if the gold is odd; for Bob, swap odd and even.</source>
        <translation>Alice 把一袋的金币减为偶数枚，或在金币为奇数枚时取银币；Bob 则奇偶相反。</translation>
    </message>
</context>
<context>
    <name>Col</name>
    <message>
        <source>Col</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>On your turn, colour one vertex. Alice (Left) uses blue, and Bob (Right) uses red.</source>
        <translation>轮到你时，给一个顶点涂色。Alice（左方）用蓝色，Bob（右方）用红色。</translation>
    </message>
    <message>
        <source>You may not colour a vertex that an edge joins to one of your own colour. So each move reserves its neighbours for your opponent.</source>
        <translation>与己方颜色的顶点有边相连的顶点不能涂。因此每次操作都会把相邻的顶点留给对方。</translation>
    </message>
    <message>
        <source>The board shows only the vertices that can still be coloured. One that is marked blue (L) is reserved for Alice, and one that is marked red (R) for Bob.</source>
        <translation>棋盘上只显示还能涂色的顶点。标为蓝色（L）的顶点只有 Alice 能涂，标为红色（R）的只有 Bob 能涂。</translation>
    </message>
    <message>
        <source>Colour a vertex, which reserves its neighbours for your opponent.</source>
        <translation>给一个顶点涂色，它的相邻顶点就留给对方。</translation>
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
        <translation>金币</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银币</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>石堆</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>values from</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一堆</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二堆</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>left stop</source>
        <translation>左停止值</translation>
    </message>
    <message>
        <source>right stop</source>
        <translation>右停止值</translation>
    </message>
    <message>
        <source>misere value</source>
        <translation>反常值</translation>
    </message>
    <message>
        <source>score</source>
        <translation>分差</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果类</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>A and B are confused: whoever starts wins A − B.</source>
        <translation>A 与 B 不可比较：A − B 中先手获胜。</translation>
    </message>
    <message>
        <source>A equals B: whoever starts loses A − B.</source>
        <translation>A 等于 B：A − B 中先手必败。</translation>
    </message>
    <message>
        <source>A is greater than B: Alice wins A − B, whoever starts.</source>
        <translation>A 大于 B：无论谁先手，Alice 都赢得 A − B。</translation>
    </message>
    <message>
        <source>A is less than B: Bob wins A − B, whoever starts.</source>
        <translation>A 小于 B：无论谁先手，Bob 都赢得 A − B。</translation>
    </message>
    <message>
        <source>In B the players have swapped roles. For the proof, play this twice against the engine, once with each player starting.</source>
        <translation>在 B 中双方互换了角色。要验证这一点，请与引擎下两盘，双方各先手一次。</translation>
    </message>
</context>
<context>
    <name>Cooling</name>
    <message>
        <source>Cancelled. Move the slider to try again.</source>
        <translation>已取消。移动滑块可重试。</translation>
    </message>
    <message>
        <source>Cooled by %1, it is %2</source>
        <translation>冷却 %1 后为 %2</translation>
    </message>
    <message>
        <source>It cannot be cooled: %1.</source>
        <translation>无法冷却：%1。</translation>
    </message>
</context>
<context>
    <name>Corners</name>
    <message>
        <source>Turning Corners</source>
        <translation>翻四角</translation>
    </message>
    <message>
        <source>On your turn, turn over the four coins at the corners of a rectangle. The lower right one must go from heads (H) to tails (T). The others may go either way.</source>
        <translation>轮到你时，翻转一个矩形四角上的硬币。右下角的必须由正面 (H) 翻成反面 (T)，其余不限。</translation>
    </message>
    <message>
        <source>Rows and columns count from 0, and (2, 3) is the coin in row 2 and column 3.</source>
        <translation>行和列从 0 数起，(2, 3) 是行 2、列 3 的硬币。</translation>
    </message>
    <message>
        <source>Turn the four corners of a rectangle, of which the lower right goes from heads to tails.</source>
        <translation>翻转矩形的四角，其中右下角由正面变为反面。</translation>
    </message>
    <message>
        <source>Turn the corners from %1 to %2</source>
        <translation>翻转 %1 到 %2 的四角</translation>
    </message>
    <message>
        <source>The lower right corner must show heads.</source>
        <translation>右下角必须是正面。</translation>
    </message>
    <message>
        <source>A rectangle needs another corner above this head and to its left.</source>
        <translation>矩形还需要一个位于这枚正面左上方的角。</translation>
    </message>
    <message>
        <source>One head in row %1 and column n</source>
        <translation>行 %1、列 n 的一枚正面</translation>
    </message>
    <message>
        <source>The Tartan theorem</source>
        <translation>Tartan 定理</translation>
    </message>
    <message>
        <source>So a head is worth the nim product of those two values: row ⊗ column.</source>
        <translation>所以一枚正面的值是这两个值的 Nim 积：行 ⊗ 列。</translation>
    </message>
    <message>
        <source>boxed: a head</source>
        <translation>方框：正面</translation>
    </message>
    <message>
        <source>The nim product</source>
        <translation>Nim 积</translation>
    </message>
    <message>
        <source>Different numbers among 2, 4, 16, 256, … multiply as usual, and each times itself is 3/2 of itself. For any others, multiply out, and add by the nim-sum.</source>
        <translation>2、4、16、256、… 中不同的数照常相乘，每个数自乘则得它的 3/2 倍。其他数先展开，再用 Nim 和相加。</translation>
    </message>
    <message>
        <source>For %1 ⊗ %2, split both into powers of 2. These products have the nim-sum %3.</source>
        <translation>求 %1 ⊗ %2 时，把两者都拆成 2 的幂。这些积的 Nim 和是 %3。</translation>
    </message>
    <message>
        <source>Add up the heads</source>
        <translation>把正面加起来</translation>
    </message>
    <message>
        <source>The board&apos;s SG value is the nim-sum of its heads: %1. Those in row 0 or column 0 are worth 0.</source>
        <translation>棋盘的 SG 值是各正面的 Nim 和：%1。行 0 或列 0 上的正面值为 0。</translation>
    </message>
    <message>
        <source>In Twins, you turn two coins of a line, the later one from heads to tails. A head at place n is a Nim heap, and is worth n.</source>
        <translation>在“双胞胎”游戏里，每次翻一排中的两枚硬币，靠后的一枚由正面变反面。位置 n 的正面是一个 Nim 堆，值为 n。</translation>
    </message>
    <message>
        <source>A move here is a move of Twins among the rows, and another among the columns. It turns the coins where those lines cross, like the threads of a tartan.</source>
        <translation>这里的一步，是在各行之间走一步“双胞胎”，再在各列之间走一步。这些线像格子呢的经纬一样相交，交点上的硬币被翻转。</translation>
    </message>
    <message>
        <source>The four corners have the nim-sum %1, so the board goes from %2 to %3.</source>
        <translation>四角的 Nim 和是 %1，所以棋盘由 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Down and across</source>
        <translation>竖与横</translation>
    </message>
</context>
<context>
    <name>Cram</name>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>On your turn, cover two empty squares that are side by side with a domino. You may place it upright or flat.</source>
        <translation>轮到你时，用一张骨牌盖住两个相邻的空格。竖着放或横着放都可以。</translation>
    </message>
    <message>
        <source>Cover %1 and %2</source>
        <translation>盖住 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here that share a side.</source>
        <translation>在这里，%1 需要有公共边的两个空格。</translation>
    </message>
    <message>
        <source>Cram %1 × n</source>
        <translation>%1 × n 的 Cram</translation>
    </message>
    <message>
        <source>Cover two empty squares with a domino, upright or flat.</source>
        <translation>用一张骨牌盖住两个空格，横竖均可。</translation>
    </message>
</context>
<context>
    <name>Cutcake</name>
    <message>
        <source>Cutcake</source>
        <translation>切蛋糕</translation>
    </message>
    <message>
        <source>On your turn, cut one cake in two along a line. Alice (Left) cuts between columns, and Bob (Right) between rows. Both pieces stay in play.</source>
        <translation>轮到你时，沿一条线把一块蛋糕切成两块。Alice（左方）在列之间切，Bob（右方）在行之间切。两块都留在局中。</translation>
    </message>
    <message>
        <source>Cake %1: cut into %2 and %3 columns</source>
        <translation>蛋糕 %1：切成 %2 列和 %3 列</translation>
    </message>
    <message>
        <source>Cake %1: cut into %2 and %3 rows</source>
        <translation>蛋糕 %1：切成 %2 行和 %3 行</translation>
    </message>
    <message>
        <source>Each cake is a game of its own, and is worth a whole number. Halve both its sides, rounding down, until one is 1. The columns less the rows are then its value.</source>
        <translation>每块蛋糕都是独立的游戏，其值为整数。把两边同时减半并向下取整，直到有一边为 1；此时列数减行数就是它的值。</translation>
    </message>
    <message>
        <source>Take cake %1, of %2 by %3, as the example.</source>
        <translation>以 %2 × %3 的蛋糕 %1 为例。</translation>
    </message>
    <message>
        <source>%1 must cut between two columns of a cake here.</source>
        <translation>在这里，%1 必须在蛋糕的两列之间切。</translation>
    </message>
    <message>
        <source>%1 must cut between two rows of a cake here.</source>
        <translation>在这里，%1 必须在蛋糕的两行之间切。</translation>
    </message>
    <message>
        <source>Cutcake %1 × n</source>
        <translation>切蛋糕 %1 × n</translation>
    </message>
    <message>
        <source>Cut one cake in two: Alice between columns, and Bob between rows.</source>
        <translation>把一块蛋糕切成两块：Alice 在列之间切，Bob 在行之间切。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a document holds at most %1 chapters</source>
        <translation>一个文档最多包含 %1 章</translation>
    </message>
    <message>
        <source>this move is not legal</source>
        <translation>此操作不合法</translation>
    </message>
    <message>
        <source>this move is listed twice</source>
        <translation>此操作列出了两次</translation>
    </message>
    <message>
        <source>this is not a Nimscope document</source>
        <translation>这不是 Nimscope 文档</translation>
    </message>
    <message>
        <source>it was saved by a newer Nimscope, in format version %1; this one reads up to version %2</source>
        <translation>它由较新的 Nimscope 保存，格式版本为 %1；本程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>a document needs at least one chapter</source>
        <translation>文档至少需要一章</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>在 %1 处：%2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of the format</source>
        <translation>“%1”不属于此格式</translation>
    </message>
    <message>
        <source>a list of %1 items</source>
        <translation>含 %1 项的列表</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>文件过早结束，可能已被截断</translation>
    </message>
    <message>
        <source>this is not valid JSON, near &quot;%1&quot;</source>
        <translation>“%1”附近不是有效的 JSON</translation>
    </message>
    <message>
        <source>the file holds a number that is too large for JSON</source>
        <translation>文件中有一个数超出了 JSON 的范围</translation>
    </message>
    <message>
        <source>four or five numbers only</source>
        <translation>仅四个或五个数</translation>
    </message>
</context>
<context>
    <name>Domineering</name>
    <message>
        <source>Domineering</source>
        <translation>Domineering</translation>
    </message>
    <message>
        <source>On your turn, cover two empty squares that are side by side with a domino. Alice (Left) places hers upright, and Bob (Right) places his flat.</source>
        <translation>轮到你时，用一张骨牌盖住两个相邻的空格。Alice（左方）竖着放，Bob（右方）横着放。</translation>
    </message>
    <message>
        <source>Cover %1 and %2</source>
        <translation>盖住 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here, one above the other.</source>
        <translation>在这里，%1 需要上下相邻的两个空格。</translation>
    </message>
    <message>
        <source>%1 needs two empty squares here, side by side.</source>
        <translation>在这里，%1 需要左右相邻的两个空格。</translation>
    </message>
    <message>
        <source>Domineering %1 × n</source>
        <translation>%1 × n 的 Domineering</translation>
    </message>
    <message>
        <source>Cover two empty squares with a domino: Alice upright, and Bob flat.</source>
        <translation>用一张骨牌盖住两个空格：Alice 竖着放，Bob 横着放。</translation>
    </message>
</context>
<context>
    <name>Ends</name>
    <message>
        <source>L or R, for who has taken the coin</source>
        <translation>表示谁拿走了硬币的 L 或 R</translation>
    </message>
    <message>
        <source>Coins in a row</source>
        <translation>一排硬币</translation>
    </message>
    <message>
        <source>Take the coin at either end of the row, and gain its points.</source>
        <translation>从这一排的任一端拿走一枚硬币，得到它的分数。</translation>
    </message>
    <message>
        <source>When the coins are gone, the larger total wins. Equal totals are a draw.</source>
        <translation>硬币拿完时，总分高者获胜。总分相同则为和局。</translation>
    </message>
    <message>
        <source>That coin has been taken.</source>
        <translation>这枚硬币已被拿走。</translation>
    </message>
    <message>
        <source>Only a coin at one end of the row can be taken.</source>
        <translation>只能拿走这一排两端的硬币。</translation>
    </message>
    <message>
        <source>Take the %1 on the left</source>
        <translation>拿走左端的 %1</translation>
    </message>
    <message>
        <source>Take the %1 on the right</source>
        <translation>拿走右端的 %1</translation>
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
        <translation>内存不足</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>a count can be at most %1</source>
        <translation>数量最大为 %1</translation>
    </message>
    <message>
        <source>a file can hold at most %1 bytes</source>
        <translation>文件最大为 %1 字节</translation>
    </message>
    <message>
        <source>a position holds at most %1 piles, bags and heaps</source>
        <translation>一个局面中的堆和袋合计最多 %1 个</translation>
    </message>
    <message>
        <source>a sum holds at most %1 games</source>
        <translation>一个和最多包含 %1 个游戏</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the %1 s allowed are used up: %2</source>
        <translation>允许的 %1 秒已用完：%2</translation>
    </message>
    <message>
        <source>a drawing can have at most %1 edges</source>
        <translation>一个图形最多有 %1 条边</translation>
    </message>
    <message>
        <source>the search needs more than the %1 MB of memory allowed</source>
        <translation>搜索所需的内存超过了允许的 %1 MB</translation>
    </message>
    <message>
        <source>the search is not finished</source>
        <translation>搜索尚未完成</translation>
    </message>
    <message>
        <source>a position can have at most 5*10^35 moves</source>
        <translation>一个局面最多有 5*10^35 种操作</translation>
    </message>
    <message>
        <source>this needs the SG values of a game that is too large for them; such a game can be analysed only by itself</source>
        <translation>这需要某个游戏的 SG 值，但它太大，求不出来；这样的游戏只能单独分析</translation>
    </message>
</context>
<context>
    <name>Fibonacci</name>
    <message>
        <source>The Fibonacci numbers. Boxed: the smallest part. Filled: the other parts.</source>
        <translation>斐波那契数。方框：最小的部分。实心：其他部分。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>斐波那契 Nim</translation>
    </message>
    <message>
        <source>There is one heap. The first move takes one or more counters, but not all of them. Each later move takes at least one, and at most twice as many as the move before it.</source>
        <translation>只有一堆。第一步取一枚或多枚，但不能取完。此后每步至少取一枚，至多取上一步的两倍。</translation>
    </message>
    <message>
        <source>Take at most twice the last take; at first, anything but all.</source>
        <translation>至多取上一步的两倍；第一步不取完即可。</translation>
    </message>
    <message>
        <source>Heap %1: take %2</source>
        <translation>堆 %1：取 %2</translation>
    </message>
    <message>
        <source>Nothing may be taken from this heap.</source>
        <translation>这一堆不能再取。</translation>
    </message>
    <message>
        <source>This move must take at least 1, and at most %1.</source>
        <translation>这一步至少取 1 枚，至多取 %1 枚。</translation>
    </message>
    <message>
        <source>Write a heap as a sum of Fibonacci numbers, taking the largest that fits each time. It has the SG value 0 unless the smallest of them may be taken now.</source>
        <translation>每次取放得下的最大斐波那契数，把一堆写成它们的和。除非其中最小的现在就能取走，否则 SG 值为 0。</translation>
    </message>
    <message>
        <source>In %1 it may, so its value comes from its options.</source>
        <translation>在 %1 中可以取走，所以它的值由选项决定。</translation>
    </message>
    <message>
        <source>In %1 it may not.</source>
        <translation>在 %1 中不能取走。</translation>
    </message>
    <message>
        <source>The Zeckendorf form</source>
        <translation>Zeckendorf 表示</translation>
    </message>
    <message>
        <source>Each Fibonacci number is the sum of the two before it: 1, 2, 3, 5, 8, 13, …</source>
        <translation>每个斐波那契数都是前两个之和：1、2、3、5、8、13、…</translation>
    </message>
    <message>
        <source>Cut the heap into parts: the largest Fibonacci number that fits, then the largest that fits the rest, and so on. That gives %1.</source>
        <translation>把这一堆分成几部分：先是放得下的最大斐波那契数，再是余下部分放得下的最大者，依此类推。得到 %1。</translation>
    </message>
    <message>
        <source>The smallest part decides</source>
        <translation>最小的部分决定胜负</translation>
    </message>
    <message>
        <source>Each part is more than twice the next. So if you take the smallest part, the other player cannot take the one that is smallest then.</source>
        <translation>每部分都比下一部分的两倍还大。所以你取走最小的部分后，对手取不了那时最小的部分。</translation>
    </message>
    <message>
        <source>If you take less than the smallest part, what is left of it ends in a part of at most twice your take. The other player can take that.</source>
        <translation>如果取得比最小的部分少，它剩下的末尾部分不超过你所取的两倍。对手可以取走它。</translation>
    </message>
    <message>
        <source>So the player who can take the smallest part keeps doing so, and takes the last counter.</source>
        <translation>所以能取走最小部分的一方可以一直这样做，并取走最后一枚。</translation>
    </message>
    <message>
        <source>The smallest part is %1, and up to %2 may be taken. %3 is to move, and wins.</source>
        <translation>最小的部分是 %1，而最多可取 %2。轮到 %3，%3 获胜。</translation>
    </message>
    <message>
        <source>The smallest part is %1, but at most %2 may be taken. %3 is to move, and loses.</source>
        <translation>最小的部分是 %1，但最多只能取 %2。轮到 %3，%3 输。</translation>
    </message>
    <message>
        <source>That takes the last counter.</source>
        <translation>这样取走了最后一枚。</translation>
    </message>
    <message>
        <source>That leaves %1. The next move may take up to %2, which reaches the smallest part.</source>
        <translation>剩下 %1。下一步最多可取 %2，够得着最小的部分。</translation>
    </message>
    <message>
        <source>That leaves %1. The next move may take at most %2, which is less than the smallest part.</source>
        <translation>剩下 %1。下一步最多取 %2，比最小的部分少。</translation>
    </message>
    <message>
        <source>the SG values of Fibonacci Nim are found for heaps up to %1</source>
        <translation>斐波那契 Nim 的 SG 值只求到大小为 %1 的堆</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>in the range, %1</source>
        <translation>范围有误：%1</translation>
    </message>
    <message>
        <source>a length with its unit, such as 85mm, 3.5in or 1200px</source>
        <translation>带单位的长度，如 85mm、3.5in 或 1200px</translation>
    </message>
    <message>
        <source>the range %1 to %2 must run forwards, and lie within %3 to %4</source>
        <translation>范围 %1 到 %2 必须从小到大，且在 %3 到 %4 之内</translation>
    </message>
    <message>
        <source>a table can have at most %1 rows; narrow the range</source>
        <translation>表格最多 %1 行，请缩小范围</translation>
    </message>
    <message>
        <source>the figure is too small for its text; make it larger, or make the font or the title smaller</source>
        <translation>插图太小，容不下文字；请增大插图，或缩小字号、缩短标题</translation>
    </message>
    <message>
        <source>the resolution must be from %1 to %2 dpi</source>
        <translation>分辨率必须在 %1 到 %2 dpi 之间</translation>
    </message>
    <message>
        <source>each side must be from %1 mm to %2 mm</source>
        <translation>各边长度必须在 %1 毫米到 %2 毫米之间</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>棋盘为空</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in .svg, .pdf, .png, .tex or .csv</source>
        <translation>文件名必须以 .svg、.pdf、.png、.tex 或 .csv 结尾</translation>
    </message>
    <message>
        <source>a picture can have at most %1 pixels; lower its resolution</source>
        <translation>图片最多 %1 像素，请降低分辨率</translation>
    </message>
    <message>
        <source>a handout&apos;s page must be at least 100 mm each way</source>
        <translation>讲义页面的长和宽都不得小于 100 毫米</translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>无法启动打印机</translation>
    </message>
    <message>
        <source>no game in this position has the figure &quot;%1&quot;</source>
        <translation>此局面中的游戏都没有名为“%1”的插图</translation>
    </message>
    <message>
        <source>TeX can draw at most %1 cells, and this figure has %2; narrow the range, or export as PDF</source>
        <translation>TeX 最多能画 %1 个格子，而此插图有 %2 个；请缩小范围，或导出为 PDF</translation>
    </message>
    <message>
        <source>a size from %1 to %2 points</source>
        <translation>%1 到 %2 磅之间的字号</translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation>%1 中的一个或多个</translation>
    </message>
    <message>
        <source>a chapter from 1 to %1 after the @</source>
        <translation>@ 后面 1 到 %1 之间的章号</translation>
    </message>
    <message>
        <source>a figure can have at most %1 panels</source>
        <translation>一幅插图最多有 %1 个子图</translation>
    </message>
    <message>
        <source>games can be told apart over at most %1 heaps; narrow the range, or give each a panel</source>
        <translation>最多只能在 %1 个堆的范围内区分各个游戏；请缩小范围，或各用一个子图</translation>
    </message>
    <message>
        <source>%1 has no SG value for each size of heap, so it cannot share a chart</source>
        <translation>%1 没有按堆的大小排列的 SG 值，因此不能画在同一张图表中</translation>
    </message>
    <message>
        <source>one chart can tell at most %1 games apart</source>
        <translation>一张图表最多能区分 %1 个游戏</translation>
    </message>
    <message>
        <source>(not shown: %1)</source>
        <translation>（未显示：%1）</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>共 %2 个，显示 %1 个</translation>
    </message>
    <message>
        <source>more than %1 positions can follow this one, which is too many to draw</source>
        <translation>这个局面之后可能出现的局面超过 %1 个，无法全部画出</translation>
    </message>
    <message>
        <source>a line of play can show at most %1 boards</source>
        <translation>对局过程最多能显示 %1 个棋盘</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>(play goes on)</source>
        <translation>（对局仍在继续）</translation>
    </message>
    <message>
        <source>no font named &quot;%1&quot; is installed; serif, sans-serif and monospace always work</source>
        <translation>没有安装名为“%1”的字体；serif、sans-serif 和 monospace 总是可用</translation>
    </message>
    <message>
        <source>only a chart by itself can be exported as CSV</source>
        <translation>只有单独的图表才能导出为 CSV</translation>
    </message>
    <message>
        <source>Game graph</source>
        <translation>博弈图</translation>
    </message>
    <message>
        <source>Line of play</source>
        <translation>对局过程</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>this value has too fine a fraction, or too many ups, for a thermograph below 0</source>
        <translation>这个值的分数过细或 ↑ 过多，无法画出 0 度以下的温度图</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>谁获胜</translation>
    </message>
    <message>
        <source>%1; try &quot;%2&quot;</source>
        <translation>%1；请试试“%2”</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>%1; and no rule that covers it could be guessed</source>
        <translation>%1；也未能猜出适用于它的规律</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts</source>
        <translation>若 %2 先手，则 %1 获胜</translation>
    </message>
    <message>
        <source>Conjecture: %1</source>
        <translation>猜想：%1</translation>
    </message>
    <message>
        <source>The value is conjectured to be %1.</source>
        <translation>猜想其值为 %1。</translation>
    </message>
    <message>
        <source>If Alice starts, her lead at the end is conjectured to be %1.</source>
        <translation>若 Alice 先手，猜想她最终领先 %1。</translation>
    </message>
    <message>
        <source>The position is too large to search, so that rests on a guessed rule:</source>
        <translation>局面太大，无法搜索，所以这一结论依据的是猜出的规律：</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>a value can be nested at most %1 deep</source>
        <translation>值最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>a value can have at most %1 ups or downs</source>
        <translation>值最多含 %1 个上箭头或下箭头</translation>
    </message>
    <message>
        <source>a nimber inside a canonical form can be at most %1</source>
        <translation>规范形式内部的 Nim 数最大为 %1</translation>
    </message>
    <message>
        <source>this canonical form would take more than %1 characters to write</source>
        <translation>写出这个规范形式需要超过 %1 个字符</translation>
    </message>
    <message>
        <source>a denominator can be at most 2^%1</source>
        <translation>分母最大为 2^%1</translation>
    </message>
    <message>
        <source>a nimber can be at most %1</source>
        <translation>Nim 数最大为 %1</translation>
    </message>
</context>
<context>
    <name>GalleryScript</name>
    <message>
        <source>Empty and Divide</source>
        <translation>倒空再分</translation>
    </message>
    <message>
        <source>Empty one box, and divide the other&apos;s chips between the two.</source>
        <translation>倒空一个盒子，把另一个盒子里的筹码分到两个盒子里。</translation>
    </message>
    <message>
        <source>There are two boxes of chips. On your turn, empty one box, and divide the other&apos;s chips between the two, with at least one in each.</source>
        <translation>有两盒筹码。轮到你时，倒空一盒，再把另一盒的筹码分到两个盒子里，每盒至少一枚。</translation>
    </message>
    <message>
        <source>Divide the %1 into %2 and %3</source>
        <translation>把 %1 分成 %2 和 %3</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>Dim</translation>
    </message>
    <message>
        <source>Take a number of chips that divides the heap&apos;s size.</source>
        <translation>取走的筹码数必须整除这一堆的大小。</translation>
    </message>
    <message>
        <source>On your turn, take from one heap a number of chips that divides its size. That may be 1, or the whole heap.</source>
        <translation>轮到你时，从一堆中取走能整除其大小的若干筹码。可以是 1 枚，也可以是整堆。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>Rims</source>
        <translation>Rims</translation>
    </message>
    <message>
        <source>Draw a loop through one or more dots, touching no other loop.</source>
        <translation>画一个经过一个或多个点的圈，不碰到别的圈。</translation>
    </message>
    <message>
        <source>On your turn, draw a closed loop through one or more dots. It may not touch another loop. The dots that it goes through are used up.</source>
        <translation>轮到你时，画一个经过一个或多个点的闭合圈。它不能碰到别的圈。经过的点不能再用。</translation>
    </message>
    <message>
        <source>A loop parts the dots inside it from those outside, and no later loop can join them. So the board shows each such group as a heap of its own.</source>
        <translation>圈把里面的点和外面的点隔开，以后的圈无法再连接它们。所以棋盘把每一组画成单独的一堆。</translation>
    </message>
    <message>
        <source>Loop through %1 of the dots</source>
        <translation>画圈经过 %1 个点</translation>
    </message>
    <message>
        <source>Loop through %1 of the dots, with %2 inside</source>
        <translation>画圈经过 %1 个点，圈内留 %2 个</translation>
    </message>
    <message>
        <source>Treblecross on a row</source>
        <translation>一排格子的 Treblecross</translation>
    </message>
    <message>
        <source>Put a cross in an empty cell; three side by side win.</source>
        <translation>在空格里画一个叉；三个相连即获胜。</translation>
    </message>
    <message>
        <source>On your turn, put a cross in an empty cell. Both players use crosses.</source>
        <translation>轮到你时，在一个空格里画叉。双方都画叉。</translation>
    </message>
    <message>
        <source>A cross within two cells of another loses at once. So an empty row of n cells has the same winner as the heap treblecross(n + 2), which may be far larger.</source>
        <translation>在另一个叉的两格之内画叉会立刻输。所以 n 格的空排与堆 treblecross(n + 2) 胜者相同，而后者可以大得多。</translation>
    </message>
    <message>
        <source>Whoever makes three crosses side by side in a row wins. A player who can do so must.</source>
        <translation>谁让三个叉在一排中相连，谁就获胜。能连时必须连。</translation>
    </message>
    <message>
        <source>Ski-Jumps</source>
        <translation>跳台滑雪</translation>
    </message>
    <message>
        <source>Slide a skier along its row, or jump over an opponent just below.</source>
        <translation>让滑雪者沿本行滑行，或跳过正下方的对手。</translation>
    </message>
    <message>
        <source>On your turn, slide one of your skiers along its row: Alice&apos;s to the right, and Bob&apos;s to the left. It may go any distance, even off the slope, but not past another skier.</source>
        <translation>轮到你时，让自己的一名滑雪者沿本行滑行：Alice 的向右，Bob 的向左。距离不限，也可以滑出雪坡，但不能越过别的滑雪者。</translation>
    </message>
    <message>
        <source>A jumper, L or R, may instead jump over an opponent just below it, onto the empty square beyond. The opponent becomes a plain skier, l or r, who never jumps.</source>
        <translation>跳跃者 L 或 R 也可以跳过正下方的对手，落到其后的空格。被跳过的对手变成普通滑雪者 l 或 r，不能再跳。</translation>
    </message>
    <message>
        <source>Ski from %1 to %2</source>
        <translation>从 %1 滑到 %2</translation>
    </message>
    <message>
        <source>Ski from %1 off the slope</source>
        <translation>从 %1 滑出雪坡</translation>
    </message>
    <message>
        <source>Jump from %1 to %2</source>
        <translation>从 %1 跳到 %2</translation>
    </message>
</context>
<context>
    <name>Genre</name>
    <message>
        <source>Your own games</source>
        <translation>自己编写的游戏</translation>
    </message>
    <message>
        <source>Stones and coins</source>
        <translation>石子与硬币</translation>
    </message>
    <message>
        <source>Taking from heaps</source>
        <translation>从堆中取子</translation>
    </message>
    <message>
        <source>Splitting heaps and rows</source>
        <translation>拆分堆与排</translation>
    </message>
    <message>
        <source>Turning coins</source>
        <translation>翻硬币</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>方格棋盘</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>切与砍</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>On a graph</source>
        <translation>图上的游戏</translation>
    </message>
    <message>
        <source>Nim in disguise</source>
        <translation>乔装的 Nim</translation>
    </message>
</context>
<context>
    <name>Geography</name>
    <message>
        <source>Geography</source>
        <translation>地理游戏</translation>
    </message>
    <message>
        <source>On your turn, slide the token along one arrow. The vertex that it leaves is removed, so the token can never come back to it.</source>
        <translation>轮到你时，把棋子沿一条有向边移动。棋子离开的顶点会被删去，所以再也回不去。</translation>
    </message>
    <message>
        <source>Slide the token along an arrow, to a vertex where it has not been.</source>
        <translation>把棋子沿有向边移到一个没到过的顶点。</translation>
    </message>
    <message>
        <source>Slide from %1 to %2</source>
        <translation>从 %1 移到 %2</translation>
    </message>
    <message>
        <source>The token has been on %1, so it must go somewhere else.</source>
        <translation>棋子已经到过 %1，必须移到别处。</translation>
    </message>
    <message>
        <source>No arrow leads from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的有向边。</translation>
    </message>
</context>
<context>
    <name>Graph files</name>
    <message>
        <source>this game has no arrows, so each is read as an edge</source>
        <translation>此游戏没有有向边，因此都按无向边读取</translation>
    </message>
    <message>
        <source>vertex %1 is taken as the ground, and is called 0</source>
        <translation>顶点 %1 被当作地面，并改称 0</translation>
    </message>
    <message>
        <source>two vertices would both be called %1; rename one of them</source>
        <translation>有两个顶点都会叫作 %1；请给其中一个改名</translation>
    </message>
    <message>
        <source>the colour &quot;%1&quot; is ignored; only blue and red count</source>
        <translation>颜色“%1”被忽略；只有 blue 和 red 有效</translation>
    </message>
    <message>
        <source>the colour blue, red or green</source>
        <translation>颜色 blue、red 或 green</translation>
    </message>
    <message>
        <source>Graphviz cannot read this DOT: %1</source>
        <translation>Graphviz 无法读取此 DOT：%1</translation>
    </message>
    <message>
        <source>this file has more than one graph</source>
        <translation>此文件含有不止一个图</translation>
    </message>
    <message>
        <source>expected %1, found the end of the line</source>
        <translation>此行提前结束，此处应为：%1</translation>
    </message>
    <message>
        <source>DOT, or the number of vertices of an edge list</source>
        <translation>DOT，或边表的顶点数</translation>
    </message>
    <message>
        <source>the number of edges</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>the first line promises %1 edges, but the file has only %2</source>
        <translation>第一行说有 %1 条边，但文件里只有 %2 条</translation>
    </message>
    <message>
        <source>the end of the file, as its first line promises %1 edges</source>
        <translation>文件结尾（第一行说有 %1 条边）</translation>
    </message>
    <message>
        <source>a graph can have at most %1 vertices and %2 edges</source>
        <translation>一个图最多有 %1 个顶点和 %2 条边</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>the first line says that there are no vertices</source>
        <translation>第一行说没有顶点</translation>
    </message>
    <message>
        <source>a vertex from %1 to %2</source>
        <translation>%1 到 %2 之间的顶点</translation>
    </message>
    <message>
        <source>the first line promises %1 tokens, but the file has only %2</source>
        <translation>第一行说有 %1 枚棋子，但文件里只有 %2 枚</translation>
    </message>
    <message>
        <source>the last line is read as the vertices of two tokens, and not as an edge</source>
        <translation>最后一行被读作两枚棋子所在的顶点，而不是一条边</translation>
    </message>
    <message>
        <source>the file places no token, so one starts on vertex %1</source>
        <translation>文件没有指定棋子，因此在顶点 %1 放一枚</translation>
    </message>
</context>
<context>
    <name>Graph games</name>
    <message>
        <source>Colour %1 blue</source>
        <translation>把 %1 涂成蓝色</translation>
    </message>
    <message>
        <source>Colour %1 red</source>
        <translation>把 %1 涂成红色</translation>
    </message>
    <message>
        <source>%1 may not colour %2, because it is reserved for the other player.</source>
        <translation>%2 是留给对方的，%1 不能涂。</translation>
    </message>
    <message>
        <source>one part of this drawing has %1 edges, but the search takes at most %2 unless the whole drawing is green</source>
        <translation>此图形的某一部分有 %1 条边，但除非整个图形全是绿色，搜索最多只能处理 %2 条</translation>
    </message>
    <message>
        <source>one part of this graph has %1 vertices in play, but the search takes at most %2</source>
        <translation>此图的某一部分还有 %1 个顶点，但搜索最多只能处理 %2 个</translation>
    </message>
</context>
<context>
    <name>GraphBoard</name>
    <message>
        <source>token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Graph %1: %2</source>
        <translation>图 %1：%2</translation>
    </message>
    <message>
        <source>The graph has no such edge.</source>
        <translation>图中没有这条边。</translation>
    </message>
    <message>
        <source>The graph has no such vertex.</source>
        <translation>图中没有这个顶点。</translation>
    </message>
    <message>
        <source>There is no token on %1.</source>
        <translation>%1 上没有棋子。</translation>
    </message>
    <message>
        <source>a vertex: a word or a number</source>
        <translation>顶点（单词或数）</translation>
    </message>
    <message>
        <source>a graph can have at most %1 vertices</source>
        <translation>一个图最多有 %1 个顶点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a vertex; use letters, digits and &quot;_&quot;</source>
        <translation>“%1”不能作顶点的名称；请使用字母、数字和“_”</translation>
    </message>
    <message>
        <source>the name of a vertex can have at most %1 bytes</source>
        <translation>顶点的名称最多 %1 字节</translation>
    </message>
    <message>
        <source>in this game, an edge cannot join a vertex to itself</source>
        <translation>在这个游戏中，边不能把顶点连到它自身</translation>
    </message>
    <message>
        <source>a graph can have at most %1 edges</source>
        <translation>一个图最多有 %1 条边</translation>
    </message>
    <message>
        <source>this game has no tokens</source>
        <translation>这个游戏没有棋子</translation>
    </message>
    <message>
        <source>this game has only one token</source>
        <translation>这个游戏只有一枚棋子</translation>
    </message>
    <message>
        <source>a graph can have at most %1 tokens</source>
        <translation>一个图最多有 %1 枚棋子</translation>
    </message>
    <message>
        <source>the vertices of this game have no colours</source>
        <translation>这个游戏的顶点没有颜色</translation>
    </message>
    <message>
        <source>this vertex has the other colour already</source>
        <translation>这个顶点已有另一种颜色</translation>
    </message>
    <message>
        <source>a vertex can be at most %1 from [0,0]</source>
        <translation>顶点距 [0,0] 最多 %1</translation>
    </message>
    <message>
        <source>this game needs a token: end with &quot;@&quot; and the vertex that it is on</source>
        <translation>这个游戏需要一枚棋子：请在末尾写上“@”和它所在的顶点</translation>
    </message>
    <message>
        <source>&quot;:&quot; and the colour of the edge, as in 0-1:G</source>
        <translation>“:”和边的颜色，如 0-1:G</translation>
    </message>
    <message>
        <source>a graph such as path(5), cycle(5), complete(4) or star(4)</source>
        <translation>path(5)、cycle(5)、complete(4) 或 star(4) 这样的图</translation>
    </message>
    <message>
        <source>this game needs each edge written out, as in %1</source>
        <translation>这个游戏需要逐条写出边，如 %1</translation>
    </message>
    <message>
        <source>this game has arrows: write a&gt;b, not a-b</source>
        <translation>这个游戏使用箭头：请写 a&gt;b，而不是 a-b</translation>
    </message>
    <message>
        <source>this game has no arrows: write a-b, not a&gt;b</source>
        <translation>这个游戏没有箭头：请写 a-b，而不是 a&gt;b</translation>
    </message>
    <message>
        <source>a colour: L for blue or R for red</source>
        <translation>颜色（L 为蓝，R 为红）</translation>
    </message>
    <message>
        <source>the graph has no vertex &quot;%1&quot;</source>
        <translation>图中没有顶点“%1”</translation>
    </message>
    <message>
        <source>a cycle needs at least 3 vertices</source>
        <translation>圈至少需要 3 个顶点</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>a board needs at least one row and one column</source>
        <translation>棋盘至少要有一行一列</translation>
    </message>
    <message>
        <source>a board can have at most %1 squares</source>
        <translation>棋盘最多有 %1 个格子</translation>
    </message>
    <message>
        <source>&quot;x&quot; between the rows and the columns, as in 3x4</source>
        <translation>行数与列数之间的“x”，如 3x4</translation>
    </message>
    <message>
        <source>a square: one of %1</source>
        <translation>一个格子：%1 之一</translation>
    </message>
    <message>
        <source>the first row has %1 squares, but this one has %2</source>
        <translation>第一行有 %1 个格子，而这一行有 %2 个</translation>
    </message>
    <message>
        <source>Take board %1 as the example. Its value comes from its options: the values that Alice and Bob can move to.</source>
        <translation>以棋盘 %1 为例。它的值取决于它的选项，即 Alice 和 Bob 各自一步能走到的值。</translation>
    </message>
    <message>
        <source>No move reaches from one of its %1 tinted regions into another, so it is worth the sum of their values.</source>
        <translation>任何操作都不会跨越它的 %1 个着色区域，所以它的值是各区域的值之和。</translation>
    </message>
    <message>
        <source>a region of %1 by %2 squares is too large to search; the limit is rows × (columns + 1) ≤ %3</source>
        <translation>%1 × %2 的区域太大，无法搜索；限制是 行数 ×（列数 + 1）≤ %3</translation>
    </message>
</context>
<context>
    <name>Guess</name>
    <message>
        <source>the number of %1 bits in %2</source>
        <translation>%2 的二进制中 %1 的个数</translation>
    </message>
    <message>
        <source>the number of digits %1 of %2 in base %3</source>
        <translation>%2 的 %3 进制中数字 %1 的个数</translation>
    </message>
    <message>
        <source>the sum of the digits of %1 in base %2</source>
        <translation>%1 的 %2 进制各位数字之和</translation>
    </message>
    <message>
        <source>the number of zeros that %1 ends with in base %2</source>
        <translation>%1 的 %2 进制末尾 0 的个数</translation>
    </message>
    <message>
        <source>the largest power of %2 that divides %1</source>
        <translation>整除 %1 的 %2 的最大幂</translation>
    </message>
    <message>
        <source>the last digit of %1 in base %2 that is not 0</source>
        <translation>%1 的 %2 进制中最后一个非 0 数字</translation>
    </message>
    <message>
        <source>the number of digits of %1 in base %2</source>
        <translation>%1 的 %2 进制位数</translation>
    </message>
    <message>
        <source>1 if %1 is odd, and else 0</source>
        <translation>%1的奇偶（奇为 1，偶为 0）</translation>
    </message>
    <message>
        <source>%1, mod %2</source>
        <translation>%1除以 %2 的余数</translation>
    </message>
    <message>
        <source>g(n) = %1, where d is %2.</source>
        <translation>g(n) = %1，其中 d 是：%2。</translation>
    </message>
    <message>
        <source>That holds from n = 1 on, and g(0) = %1.</source>
        <translation>从 n = 1 起成立，且 g(0) = %1。</translation>
    </message>
    <message>
        <source>That holds from n = %1 on. The values before are %2.</source>
        <translation>从 n = %1 起成立。之前的值是 %2。</translation>
    </message>
    <message>
        <source>Nothing fits: no rule that was tried holds for n from 0 to %1.</source>
        <translation>没有找到规律：试过的规律在 n 从 0 到 %1 的范围内都不成立。</translation>
    </message>
    <message>
        <source>Proved for every n.</source>
        <translation>已对所有 n 证明。</translation>
    </message>
    <message>
        <source>Conjecture, fitted on n up to %1 and checked up to %2.</source>
        <translation>猜想：在 n ≤ %1 上拟合，检验到 %2。</translation>
    </message>
    <message>
        <source>a guess needs a last n from %1 to %2</source>
        <translation>找规律时，最后的 n 必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>The values repeat with period %1: %2.</source>
        <translation>值以 %1 为周期重复：%2。</translation>
    </message>
    <message>
        <source>The values have the arithmetic period %1: they start %2, and then rise by %3 each time round.</source>
        <translation>值的算术周期为 %1：开始是 %2，之后每个周期增加 %3。</translation>
    </message>
    <message>
        <source>%1 is a Fibonacci number</source>
        <translation>%1 是斐波那契数</translation>
    </message>
    <message>
        <source>%1 is a square</source>
        <translation>%1 是平方数</translation>
    </message>
    <message>
        <source>%1 is a triangular number</source>
        <translation>%1 是三角形数</translation>
    </message>
    <message>
        <source>%1 is a prime</source>
        <translation>%1 是质数</translation>
    </message>
    <message>
        <source>n = %1 for some k</source>
        <translation>存在 k 使 n = %1</translation>
    </message>
    <message>
        <source>%3 has no digit %1 in base %2</source>
        <translation>%3 的 %2 进制中没有数字 %1</translation>
    </message>
    <message>
        <source>g(n) = 0 exactly when %1.</source>
        <translation>g(n) = 0 当且仅当 %1。</translation>
    </message>
    <message>
        <source>n mod %1 is one of %2</source>
        <translation>n 除以 %1 的余数是 %2 之一</translation>
    </message>
    <message>
        <source>%1 is %2 mod %3</source>
        <translation>%1除以 %3 余 %2</translation>
    </message>
    <message>
        <source>the number of distinct primes that divide %1</source>
        <translation>%1 的不同质因数的个数</translation>
    </message>
    <message>
        <source>the number of prime factors of %1 with repeats</source>
        <translation>%1 的质因数个数（计重数）</translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <translation>%1 是奇数</translation>
    </message>
    <message>
        <source>%1 is even</source>
        <translation>%1 是偶数</translation>
    </message>
    <message>
        <source>%1 is not a prime</source>
        <translation>%1 不是素数</translation>
    </message>
    <message>
        <source>%1 is a power of 2</source>
        <translation>%1 是 2 的幂</translation>
    </message>
    <message>
        <source>%1 is not a power of 2</source>
        <translation>%1 不是 2 的幂</translation>
    </message>
    <message>
        <source>%1 is not a square</source>
        <translation>%1 不是平方数</translation>
    </message>
    <message>
        <source>%1 is not a triangular number</source>
        <translation>%1 不是三角形数</translation>
    </message>
    <message>
        <source>%1 is not a Fibonacci number</source>
        <translation>%1 不是斐波那契数</translation>
    </message>
    <message>
        <source>leadingDigit(x, b) is the first digit of x in base b.</source>
        <translation>leadingDigit(x, b) 是 x 在 b 进制下的首位数字。</translation>
    </message>
    <message>
        <source>digitSum(x, b) is the sum of the digits of x in base b.</source>
        <translation>digitSum(x, b) 是 x 在 b 进制下的各位数字之和。</translation>
    </message>
    <message>
        <source>lowbit(x) is the largest power of 2 that divides x.</source>
        <translation>lowbit(x) 是能整除 x 的最大的 2 的幂。</translation>
    </message>
    <message>
        <source>oddPart(x) is the largest odd divisor of x.</source>
        <translation>oddPart(x) 是 x 的最大奇因数。</translation>
    </message>
    <message>
        <source>ctz(x) is the number of times that 2 divides x.</source>
        <translation>ctz(x) 是 x 能被 2 整除的次数。</translation>
    </message>
    <message>
        <source>highbit(x) is the largest power of 2 up to x.</source>
        <translation>highbit(x) 是不超过 x 的最大的 2 的幂。</translation>
    </message>
    <message>
        <source>triangularRoot(x) is the largest k with k(k + 1)/2 ≤ x.</source>
        <translation>triangularRoot(x) 是满足 k(k + 1)/2 ≤ x 的最大的 k。</translation>
    </message>
    <message>
        <source>φ is the golden ratio, (1 + √5)/2.</source>
        <translation>φ 是黄金比例 (1 + √5)/2。</translation>
    </message>
    <message>
        <source>leastFibonacci(x) is the last term when x is summed greedily from Fibonacci numbers.</source>
        <translation>leastFibonacci(x) 是把 x 贪心地写成斐波那契数之和时的最后一项。</translation>
    </message>
    <message>
        <source>leastPrime(x) is the least prime factor of x, and 1 for x below 2.</source>
        <translation>leastPrime(x) 是 x 的最小素因数；x 小于 2 时为 1。</translation>
    </message>
    <message>
        <source>Ω(x) is the number of prime factors of x with repeats.</source>
        <translation>Ω(x) 是 x 的素因数个数，重复的也计入。</translation>
    </message>
    <message>
        <source>ω(x) is the number of distinct primes that divide x.</source>
        <translation>ω(x) 是能整除 x 的不同素数的个数。</translation>
    </message>
    <message>
        <source>middle(a) is the item in the middle of a, or the later of the two there.</source>
        <translation>middle(a) 是 a 正中的元素；若有两个，则取靠后的。</translation>
    </message>
    <message>
        <source>leading(…) counts the items before the first that is 0 or fails the test.</source>
        <translation>leading(…) 是第一个为 0 或不满足条件的元素之前的元素个数。</translation>
    </message>
    <message>
        <source>mismatches(a) counts the mirrored pairs in a that differ, and is 0 for a palindrome.</source>
        <translation>mismatches(a) 是 a 中左右对称位置上不相等的对数；回文时为 0。</translation>
    </message>
    <message>
        <source>Places in a list count from 1.</source>
        <translation>列表中的位置从 1 数起。</translation>
    </message>
    <message>
        <source>gaps(a) is the first item of a, and then each item less the one before.</source>
        <translation>gaps(a) 先是 a 的第一个元素，然后是每个元素减去前一个元素的差。</translation>
    </message>
    <message>
        <source>runLengths(a) has the length of each run of equal neighbours in a.</source>
        <translation>runLengths(a) 是 a 中每段连续相等元素的长度。</translation>
    </message>
    <message>
        <source>blockLengths(…) has the length of each run of items that pass the test.</source>
        <translation>blockLengths(…) 是每段连续满足条件的元素的长度。</translation>
    </message>
    <message>
        <source>bitColumns(a) has, for each bit, the number of items of a in which it is set.</source>
        <translation>bitColumns(a) 对每个二进制位给出 a 中该位为 1 的元素个数。</translation>
    </message>
    <message>
        <source>Each square with that letter gives its row, its column or their sum, counting from 0.</source>
        <translation>对每个写有该字母的格子，取它的行号、列号或二者之和，都从 0 数起。</translation>
    </message>
    <message>
        <source>The table is indexed from 0.</source>
        <translation>表的下标从 0 开始。</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>若 %1：%2</translation>
    </message>
    <message>
        <source>Else if %1: %2</source>
        <translation>否则，若 %1：%2</translation>
    </message>
    <message>
        <source>Else: %1</source>
        <translation>否则：%1</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>这是和局。</translation>
    </message>
    <message>
        <source>It is no draw.</source>
        <translation>不是和局。</translation>
    </message>
    <message>
        <source>Alice, moving first, loses.</source>
        <translation>Alice 先手必败。</translation>
    </message>
    <message>
        <source>The player to move loses.</source>
        <translation>轮到的一方必败。</translation>
    </message>
    <message>
        <source>Alice, moving first, does not lose.</source>
        <translation>Alice 先手不会输。</translation>
    </message>
    <message>
        <source>The player to move does not lose.</source>
        <translation>轮到的一方不会输。</translation>
    </message>
    <message>
        <source>Alice, moving first, wins.</source>
        <translation>Alice 先手必胜。</translation>
    </message>
    <message>
        <source>The player to move wins.</source>
        <translation>轮到的一方必胜。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>both or neither of these hold: %1; %2</source>
        <translation>“%1”与“%2”同真同假</translation>
    </message>
    <message>
        <source>%1 for every %2 in %3</source>
        <translation>对 %3 中的每个 %2 都有 %1</translation>
    </message>
    <message>
        <source>%1 for some %2 in %3</source>
        <translation>对 %3 中的某个 %2 有 %1</translation>
    </message>
    <message>
        <source>It is a draw exactly when %1.</source>
        <translation>和局当且仅当 %1。</translation>
    </message>
    <message>
        <source>Alice, moving first, loses exactly when %1.</source>
        <translation>Alice 先手必败当且仅当 %1。</translation>
    </message>
    <message>
        <source>The player to move loses exactly when %1.</source>
        <translation>轮到的一方必败当且仅当 %1。</translation>
    </message>
    <message>
        <source>this game has no last n; set a range such as %1</source>
        <translation>这个游戏没有“最后的 n”；请给出 %1 这样的范围</translation>
    </message>
    <message>
        <source>Nothing fits: no rule that was tried holds in all %1 cases.</source>
        <translation>没有符合的规律：试过的规律没有一条在全部 %1 种情形下都成立。</translation>
    </message>
    <message>
        <source>g is the first player&apos;s total less the second&apos;s.</source>
        <translation>g 是先手的总分减去后手的总分。</translation>
    </message>
    <message>
        <source>g is the misère value, which is 0 where the player to move loses.</source>
        <translation>g 是反常规则下的值；轮到的一方必败时它为 0。</translation>
    </message>
    <message>
        <source>Cases that the rules refuse, or never finish, were left out.</source>
        <translation>规则不接受或永不结束的情形已被略去。</translation>
    </message>
    <message>
        <source>Conjecture, fitted on %1 small cases and checked on %2 larger ones.</source>
        <translation>这是猜想：用 %1 种较小情形拟合，并用 %2 种较大情形检验。</translation>
    </message>
    <message>
        <source>The value is the xor of what each item of %1 is worth alone: %2</source>
        <translation>值是 %1 中各元素单独的值的异或：%2</translation>
    </message>
    <message>
        <source>The first player&apos;s lead: %1</source>
        <translation>先手领先的分数：%1</translation>
    </message>
    <message>
        <source>The first values: %1</source>
        <translation>最初的值：%1</translation>
    </message>
    <message>
        <source>The player to move loses at: %1</source>
        <translation>轮到的一方必败的局面：%1</translation>
    </message>
    <message>
        <source>Alice, moving first, loses at: %1</source>
        <translation>Alice 先手必败的局面：%1</translation>
    </message>
    <message>
        <source>It is a draw at: %1</source>
        <translation>和局的局面：%1</translation>
    </message>
    <message>
        <source>Provided that %1:</source>
        <translation>前提是 %1：</translation>
    </message>
    <message>
        <source>The value goes in runs of %1: %2.</source>
        <translation>值按 %1 分段不变：%2。</translation>
    </message>
    <message>
        <source>Replace %1 by %2 as long as %3. Then: %4</source>
        <translation>只要 %3，就把 %1 换成 %2。然后：%4</translation>
    </message>
    <message>
        <source>The last run reaches %1, and may go on.</source>
        <translation>最后一段延续到 %1，并可能继续。</translation>
    </message>
    <message>
        <source>every item is positive</source>
        <translation>每个元素都是正数</translation>
    </message>
    <message>
        <source>no two items are equal</source>
        <translation>元素两两不同</translation>
    </message>
    <message>
        <source>the items never fall</source>
        <translation>元素单调不减</translation>
    </message>
    <message>
        <source>the items never rise</source>
        <translation>元素单调不增</translation>
    </message>
    <message>
        <source>no two neighbouring letters are equal</source>
        <translation>相邻的字母都不相同</translation>
    </message>
    <message>
        <source>That is from n = %1 on. Before, it never happens.</source>
        <translation>这从 n = %1 起成立。在此之前从不出现。</translation>
    </message>
    <message>
        <source>That is from n = %1 on. Before, it happens for n = %2.</source>
        <translation>这从 n = %1 起成立。在此之前，它出现于 n = %2。</translation>
    </message>
    <message>
        <source>Nothing fits: too few cases could be solved in time. Try giving ranges of quicker ones.</source>
        <translation>没有符合的规律：按时解出的情形太少。请试着给出求解更快的范围。</translation>
    </message>
    <message>
        <source>the case %1 could not be solved in time</source>
        <translation>未能按时解出 %1 这一情形</translation>
    </message>
</context>
<context>
    <name>Hackenbush</name>
    <message>
        <source>an edge: L for blue, R for red or G for green</source>
        <translation>一条边：L 为蓝色，R 为红色，G 为绿色</translation>
    </message>
    <message>
        <source>Hackenbush</source>
        <translation>Hackenbush</translation>
    </message>
    <message>
        <source>On your turn, cut one edge. Whatever is no longer joined to the ground falls away.</source>
        <translation>轮到你时，砍掉一条边。不再与地面相连的部分随之掉落。</translation>
    </message>
    <message>
        <source>Alice (Left) cuts blue edges, written L. Bob (Right) cuts red ones, written R and drawn hollow. Either may cut a green one, written G and drawn with a bead.</source>
        <translation>Alice（左方）砍蓝边，写作 L。Bob（右方）砍红边，写作 R，画成空心。绿边双方都可砍，写作 G，画有圆珠。</translation>
    </message>
    <message>
        <source>Cut blue edge %1</source>
        <translation>砍蓝边 %1</translation>
    </message>
    <message>
        <source>Cut red edge %1</source>
        <translation>砍红边 %1</translation>
    </message>
    <message>
        <source>Cut green edge %1</source>
        <translation>砍绿边 %1</translation>
    </message>
    <message>
        <source>Take drawing %1 as the example. A green edge is a move for both players, so it need not be a number.</source>
        <translation>以图形 %1 为例。绿边双方都可以砍，所以它的值不一定是数。</translation>
    </message>
    <message>
        <source>In drawing %1 there is no green, so every cut costs the player who makes it. Such a game is a number.</source>
        <translation>图形 %1 中没有绿边，所以每砍一次都对砍的一方不利。这样的游戏是一个数。</translation>
    </message>
    <message>
        <source>In a stalk, each edge counts 1 until the colour first changes, and from there half as much as the one below. Blue adds and red subtracts.</source>
        <translation>在一根茎中，颜色第一次改变之前每条边算 1，此后每条边算下面一条的一半。蓝边加，红边减。</translation>
    </message>
    <message>
        <source>The edges are numbered from 1 to %1.</source>
        <translation>边的编号是 1 到 %1。</translation>
    </message>
    <message>
        <source>%1 may cut only blue or green edges here.</source>
        <translation>在这里，%1 只能砍蓝边或绿边。</translation>
    </message>
    <message>
        <source>%1 may cut only red or green edges here.</source>
        <translation>在这里，%1 只能砍红边或绿边。</translation>
    </message>
    <message>
        <source>The first n edges of this drawing</source>
        <translation>此图形的前 n 条边</translation>
    </message>
    <message>
        <source>Alice cuts a blue or green edge and Bob a red or green one, and whatever loses the ground falls away.</source>
        <translation>Alice 砍蓝边或绿边，Bob 砍红边或绿边；不再与地面相连的部分随之掉落。</translation>
    </message>
    <message>
        <source>Hackenbush with cycles</source>
        <translation>带环的 Hackenbush</translation>
    </message>
    <message>
        <source>Vertex 0 is the ground. Edges may form cycles, two edges may join the same vertices, and a loop joins a vertex to itself.</source>
        <translation>顶点 0 是地面。边可以成环，同两个顶点之间可以有两条边，自环则把一个顶点与自身相连。</translation>
    </message>
    <message>
        <source>Cut blue edge %1 (%2)</source>
        <translation>砍蓝边 %1（%2）</translation>
    </message>
    <message>
        <source>Cut red edge %1 (%2)</source>
        <translation>砍红边 %1（%2）</translation>
    </message>
    <message>
        <source>Cut green edge %1 (%2)</source>
        <translation>砍绿边 %1（%2）</translation>
    </message>
    <message>
        <source>That edge is not joined to the ground, so it is out of play.</source>
        <translation>那条边没有连到地面，不能砍。</translation>
    </message>
</context>
<context>
    <name>Heaps</name>
    <message>
        <source>Heap %1: take %2, leave %3</source>
        <translation>堆 %1：取 %2 个，剩 %3 个</translation>
    </message>
    <message>
        <source>Heap %1: split into %2 and %3</source>
        <translation>堆 %1：分成 %2 个和 %3 个</translation>
    </message>
    <message>
        <source>Heap %1: take %2, leave %3 and %4</source>
        <translation>堆 %1：取 %2 个，剩 %3 个和 %4 个</translation>
    </message>
    <message>
        <source>The values are proved to repeat every %1 from a heap of %2 on. So a heap of %3 is worth the same as one of %4.</source>
        <translation>已证明从大小为 %2 的堆起，值每 %1 个重复一次。所以大小为 %3 的堆与大小为 %4 的堆等值。</translation>
    </message>
    <message>
        <source>The rules do not allow taking a whole heap of %1.</source>
        <translation>规则不允许把大小为 %1 的堆整个取走。</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving one heap.</source>
        <translation>规则不允许取走 %1 个并留下一堆。</translation>
    </message>
    <message>
        <source>The two heaps must differ in size.</source>
        <translation>两堆的大小必须不同。</translation>
    </message>
    <message>
        <source>The rules do not allow splitting a heap without taking from it.</source>
        <translation>规则不允许不取棋子而只拆分。</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving two heaps.</source>
        <translation>规则不允许取走 %1 个并留下两堆。</translation>
    </message>
    <message>
        <source>the winning moves are not all counted</source>
        <translation>必胜操作尚未数完</translation>
    </message>
    <message>
        <source>a table holds SG values only up to 65535</source>
        <translation>表中的 SG 值最大只能是 65535</translation>
    </message>
    <message>
        <source>The rules do not allow taking %1 and leaving three heaps.</source>
        <translation>规则不允许取 %1 个并留下三堆。</translation>
    </message>
    <message>
        <source>Heap %1: split into %2, %3 and %4</source>
        <translation>堆 %1：分成 %2 个、%3 个和 %4 个</translation>
    </message>
    <message>
        <source>Heap %1: take %2, leave %3, %4 and %5</source>
        <translation>堆 %1：取 %2 个，剩 %3 个、%4 个和 %5 个</translation>
    </message>
    <message>
        <source>The values are proved to rise by %1 every %2 from a heap of %3 on. So a heap of %4 is worth %5 more than one of %6.</source>
        <translation>已经证明，从大小为 %3 的堆起，值每隔 %2 增加 %1。所以大小为 %4 的堆的值比大小为 %6 的堆多 %5。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start from the end: find who ends ahead when one move is left, then two, and so on.</source>
        <translation>从终局想起：先看只剩一步时谁领先，再看两步，依此类推。</translation>
    </message>
    <message>
        <source>Start from the end: find the positions in which the rules name a winner.</source>
        <translation>从终局想起：找出规则直接判定胜者的局面。</translation>
    </message>
    <message>
        <source>Start from the end: here a player who has no move has won.</source>
        <translation>从终局想起：在这里，无法操作的人获胜。</translation>
    </message>
    <message>
        <source>Start from the end: a player who has no move has lost.</source>
        <translation>从终局想起：无法操作的人输。</translation>
    </message>
    <message>
        <source>The mark P goes on %1 of the %2 positions.</source>
        <translation>%2 个局面中有 %1 个应标 P。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Write the heaps in binary, one below the other, and see which columns have an odd number of ones.</source>
        <translation>把各堆写成二进制，上下对齐，看哪些列有奇数个 1。</translation>
    </message>
    <message>
        <source>Find the SG value of each part alone, and then take their nim-sum.</source>
        <translation>先单独求出每部分的 SG 值，再求它们的 Nim 和。</translation>
    </message>
    <message>
        <source>Find the value of each part alone, and then add them up.</source>
        <translation>先单独求出每部分的值，再把它们相加。</translation>
    </message>
    <message>
        <source>By itself, %1 has the value %2.</source>
        <translation>单看 %1，它的值是 %2。</translation>
    </message>
    <message>
        <source>%1&apos;s move “%2” leaves the value %3.</source>
        <translation>%1 的操作“%2”留下的值是 %3。</translation>
    </message>
    <message>
        <source>Here is one move to rule out.</source>
        <translation>这里有一种可以排除的操作。</translation>
    </message>
    <message>
        <source>Winning moves: %1 out of %2.</source>
        <translation>必胜操作：%2 种中有 %1 种。</translation>
    </message>
    <message>
        <source>There is a winning move in %1.</source>
        <translation>%1 中有必胜操作。</translation>
    </message>
    <message>
        <source>The SG value is the least of 0, 1, 2, … that no move leads to.</source>
        <translation>SG 值是 0、1、2、… 中任何操作都到不了的最小者。</translation>
    </message>
    <message>
        <source>Find the best value that Alice can move to, and the best for Bob. The position&apos;s value is {Alice&apos;s | Bob&apos;s}, made as simple as it can be.</source>
        <translation>找出 Alice 能走到的最佳值和 Bob 的最佳值。局面的值就是 {Alice 的 | Bob 的} 化到最简。</translation>
    </message>
    <message>
        <source>A move wins if it leaves a position that the other player, moving next, loses.</source>
        <translation>如果一步之后，接着走的对手必输，这一步就能赢。</translation>
    </message>
    <message>
        <source>Ask twice who wins: if Alice starts, and if Bob starts. L is Alice both times, R is Bob both times, N is whoever starts, and P is whoever does not.</source>
        <translation>问两次谁赢：Alice 先走时，以及 Bob 先走时。两次都是 Alice 为 L，都是 Bob 为 R，先走者赢为 N，后走者赢为 P。</translation>
    </message>
    <message>
        <source>A position is N if some move leads to a P, and P if every move leads to an N. Those that are left at the end are D.</source>
        <translation>有操作通向 P 的局面是 N，所有操作都通向 N 的局面是 P。最后剩下的是 D。</translation>
    </message>
    <message>
        <source>A position is N if some move leads to a P, and P if every move leads to an N.</source>
        <translation>有操作通向 P 的局面是 N，所有操作都通向 N 的局面是 P。</translation>
    </message>
    <message>
        <source>“%1” ends the game in a draw.</source>
        <translation>“%1”使游戏以和局结束。</translation>
    </message>
    <message>
        <source>“%1” ends the game, and %2 wins.</source>
        <translation>“%1”使游戏结束，%2 获胜。</translation>
    </message>
    <message>
        <source>After “%1”, %2 can hold a draw with “%3”.</source>
        <translation>“%1”之后，%2 可以用“%3”守和。</translation>
    </message>
    <message>
        <source>After “%1”, %2 answers with “%3”, and can then force a win.</source>
        <translation>“%1”之后，%2 以“%3”应对，就一定能赢。</translation>
    </message>
    <message>
        <source>Both players have the same moves here, so the answer is an SG value: 0, 1, 2 and so on.</source>
        <translation>这里双方的操作相同，所以答案是一个 SG 值：0、1、2 等等。</translation>
    </message>
    <message>
        <source>Some move leads to that value, and a move always changes the value.</source>
        <translation>有一种操作通向那个值，而操作总会改变值。</translation>
    </message>
    <message>
        <source>Take that away from this position, and whoever starts wins. If they were equal, whoever starts would lose.</source>
        <translation>从这个局面减去它，谁先走谁赢。如果两者相等，应当是谁先走谁输。</translation>
    </message>
    <message>
        <source>The position is better than that for Alice, so its value is greater.</source>
        <translation>这个局面比它更有利于 Alice，所以值更大。</translation>
    </message>
    <message>
        <source>The position is better than that for Bob, so its value is less.</source>
        <translation>这个局面比它更有利于 Bob，所以值更小。</translation>
    </message>
    <message>
        <source>That would need a move to each smaller value, and one of those is missing.</source>
        <translation>那就要求每个更小的值都能一步到达，但其中有一个到不了。</translation>
    </message>
</context>
<context>
    <name>Illegal</name>
    <message>
        <source>There is nothing to take there.</source>
        <translation>那里没有可取的东西。</translation>
    </message>
    <message>
        <source>A move takes at least 1, and there are only %1.</source>
        <translation>每次至少取 1 个，而这里只有 %1 个。</translation>
    </message>
    <message>
        <source>The rules of this game do not give %1 that move.</source>
        <translation>此游戏的规则不允许 %1 这样操作。</translation>
    </message>
    <message>
        <source>A split must leave two heaps, and there are only %1 counters.</source>
        <translation>拆分必须留下两堆，而这里只有 %1 个棋子。</translation>
    </message>
    <message>
        <source>There are only %1 counters, which is too few to leave those three heaps.</source>
        <translation>只有 %1 个，不够留下这三堆。</translation>
    </message>
</context>
<context>
    <name>Impartial</name>
    <message>
        <source>Either player may make any move that the rules below give to Alice or to Bob.</source>
        <translation>下面的规则给 Alice 或 Bob 的任何操作，双方都可以进行。</translation>
    </message>
    <message>
        <source>Impartial %1</source>
        <translation>公平版 %1</translation>
    </message>
    <message>
        <source>%1 Here, though, either player may make either&apos;s move.</source>
        <translation>%1 不过在这里，双方都可以进行任何一方的操作。</translation>
    </message>
    <message>
        <source>%1 may make either player&apos;s move here, but neither has that one.</source>
        <translation>%1 在这里可以进行任何一方的操作，但双方都没有这种操作。</translation>
    </message>
    <message>
        <source>%1, played impartially</source>
        <translation>%1（公平版）</translation>
    </message>
    <message>
        <source>%1 is won on points, so it has no impartial version</source>
        <translation>%1 以得分定胜负，所以没有公平版</translation>
    </message>
    <message>
        <source>the rules of %1 say who wins, so it has no impartial version</source>
        <translation>%1 的规则自行规定胜者，所以没有公平版</translation>
    </message>
    <message>
        <source>play in %1 may never end, so it has no impartial version</source>
        <translation>%1 可能永不结束，所以没有公平版</translation>
    </message>
    <message>
        <source>a value has no impartial version, because that depends on a game&apos;s moves; write a game, as in impartial(domineering(3x4))</source>
        <translation>公平版取决于游戏的操作，所以值没有公平版；请写一个游戏，如 impartial(domineering(3x4))</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>there is no position in it</source>
        <translation>其中没有局面</translation>
    </message>
    <message>
        <source>A table of stones: one row or one column</source>
        <translation>石子表格：一行或一列</translation>
    </message>
    <message>
        <source>A table of coins: a gold and a silver column</source>
        <translation>硬币表格：金币、银币各一列</translation>
    </message>
    <message>
        <source>Judge input: UVa 1378</source>
        <translation>评测输入：UVa 1378</translation>
    </message>
    <message>
        <source>Judge input: HNOI2007</source>
        <translation>评测输入：HNOI2007</translation>
    </message>
    <message>
        <source>Judge input: coins</source>
        <translation>评测输入：硬币</translation>
    </message>
    <message>
        <source>A position in the notation</source>
        <translation>用记法表示的局面</translation>
    </message>
    <message>
        <source>A graph for %1</source>
        <translation>用于 %1 的图</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>a count in ASCII digits</source>
        <translation>用半角数字写出的数量</translation>
    </message>
    <message>
        <source>nothing after the number</source>
        <translation>单独一个数，其后无其他内容</translation>
    </message>
    <message>
        <source>expected %1, found the end of the input</source>
        <translation>输入提前结束，此处应为：%1</translation>
    </message>
    <message>
        <source>expected %1, found &quot;%2&quot;</source>
        <translation>遇到了“%2”，但此处应为：%1</translation>
    </message>
    <message>
        <source>a count of 0 or more</source>
        <translation>不小于 0 的数量</translation>
    </message>
    <message>
        <source>a count of at most %1</source>
        <translation>不超过 %1 的数量</translation>
    </message>
    <message>
        <source>a whole number in plain digits</source>
        <translation>只用数字写出的整数</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; name its encoding, such as GBK, CP1252 or UTF-16LE</source>
        <translation>这不是 UTF-8 文本；请指明其编码，例如 GBK、CP1252 或 UTF-16LE</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;; &quot;iconv -l&quot; lists the names</source>
        <translation>未知的编码“%1”；“iconv -l”可列出所有名称</translation>
    </message>
    <message>
        <source>this is not %1 text</source>
        <translation>这不是 %1 文本</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;; name a code page, such as CP936</source>
        <translation>未知的编码 &quot;%1&quot;；请给出代码页，如 CP936</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>the end of the input after the closing 0</source>
        <translation>输入结尾（在结束标记 0 之后）</translation>
    </message>
    <message>
        <source>the end of the input after the last case</source>
        <translation>输入结尾（在最后一组数据之后）</translation>
    </message>
    <message>
        <source>the end of the input after the last bag</source>
        <translation>输入结尾（在最后一袋之后）</translation>
    </message>
    <message>
        <source>at most %1 cases can be imported; nimscope-cli solves any number</source>
        <translation>最多可导入 %1 组数据；nimscope-cli 可求解任意多组</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>the odd stone, which counts</source>
        <translation>落单的石子（计入）</translation>
    </message>
    <message>
        <source>blue: %1</source>
        <translation>蓝：%1</translation>
    </message>
    <message>
        <source>red: %1</source>
        <translation>红：%1</translation>
    </message>
    <message>
        <source>green: both</source>
        <translation>绿：双方</translation>
    </message>
    <message>
        <source>has a winning move</source>
        <translation>有必胜操作</translation>
    </message>
    <message>
        <source>one winning move</source>
        <translation>一种必胜操作</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>这一步操作</translation>
    </message>
    <message>
        <source>reserved for %1</source>
        <translation>留给 %1</translation>
    </message>
    <message>
        <source>Alice wins</source>
        <translation>Alice 胜</translation>
    </message>
    <message>
        <source>Bob wins</source>
        <translation>Bob 胜</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>轮到的一方胜</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>轮到的一方负</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>poisoned</source>
        <translation>有毒</translation>
    </message>
    <message>
        <source>%1: may jump</source>
        <translation>%1：能跳</translation>
    </message>
    <message>
        <source>%1: may not jump</source>
        <translation>%1：不能跳</translation>
    </message>
</context>
<context>
    <name>Konane</name>
    <message>
        <source>Konane</source>
        <translation>夏威夷跳棋</translation>
    </message>
    <message>
        <source>On your turn, jump one of your stones over an opposing stone beside, above or below it, onto an empty square. That stone is removed. You may go on jumping in the same direction, but you may not turn.</source>
        <translation>轮到你时，让你的一枚棋子跳过上下左右相邻的一枚对方棋子，落到空格上。被跳过的棋子移出棋盘。你可以沿同一方向继续跳，但不能转弯。</translation>
    </message>
    <message>
        <source>Jump opposing stones in one straight line, and remove them; Alice has the round ones.</source>
        <translation>沿一条直线跳过对方棋子并将其移除；圆子是 Alice 的。</translation>
    </message>
    <message>
        <source>%1 must jump a round blue stone over a square red one, to an empty square.</source>
        <translation>%1 必须让蓝色圆子跳过红色方子，落到空格上。</translation>
    </message>
    <message>
        <source>%1 must jump a square red stone over a round blue one, to an empty square.</source>
        <translation>%1 必须让红色方子跳过蓝色圆子，落到空格上。</translation>
    </message>
    <message>
        <source>Konane on a %1 × n board, less two stones in the middle</source>
        <translation>去掉中间两子的 %1 × n 棋盘上的夏威夷跳棋</translation>
    </message>
</context>
<context>
    <name>Lasker</name>
    <message>
        <source>Lasker&apos;s Nim</source>
        <translation>Lasker Nim</translation>
    </message>
    <message>
        <source>On your turn, take one or more counters from one heap, or split one heap in two without taking any.</source>
        <translation>轮到你时，从一堆中取走一个或多个棋子，或者不取棋子而把一堆分成两堆。</translation>
    </message>
    <message>
        <source>A move takes counters or splits a heap, but not both.</source>
        <translation>一次操作要么取棋子，要么拆分，不能兼做。</translation>
    </message>
    <message>
        <source>Take any number of counters from one heap, or split a heap in two.</source>
        <translation>从一堆中取走任意多个棋子，或把一堆分成两堆。</translation>
    </message>
</context>
<context>
    <name>Loopy</name>
    <message>
        <source>A loopy value</source>
        <translation>有环的值</translation>
    </message>
    <message>
        <source>In {A | B}, Alice may move to A, and Bob to B. The option “pass” is a move that leaves the value as it is.</source>
        <translation>在 {A | B} 中，Alice 可以走到 A，Bob 可以走到 B。选项“pass”是保持值不变的一步。</translation>
    </message>
    <message>
        <source>Only Alice may pass in “on”, only Bob in “off”, and both in “dud”. In “over”, Alice may move to 0 and Bob may pass. In “under”, it is the other way round.</source>
        <translation>在“on”中只有 Alice 可以停一手，在“off”中只有 Bob 可以，在“dud”中双方都可以。在“over”中，Alice 可以走到 0，Bob 可以停一手。在“under”中则相反。</translation>
    </message>
    <message>
        <source>A letter before a brace names that position, so that a move can lead back to it.</source>
        <translation>花括号前的字母是该局面的名字，用来写出回到该局面的走法。</translation>
    </message>
    <message>
        <source>Pass in %1</source>
        <translation>在 %1 中停一手</translation>
    </message>
    <message>
        <source>no stopper found for its onside or offside</source>
        <translation>未找到与其 onside 或 offside 相等的 stopper</translation>
    </message>
    <message>
        <source>too large for its value to be found</source>
        <translation>太大，无法求值</translation>
    </message>
    <message>
        <source>these cannot be compared, as no stopper was found for an onside or offside</source>
        <translation>未找到与 onside 或 offside 相等的 stopper，因此无法比较</translation>
    </message>
    <message>
        <source>this loopy game would pass its limit of %1 positions or %2 moves</source>
        <translation>这个有环游戏会超过 %1 个局面或 %2 种走法的上限</translation>
    </message>
    <message>
        <source>&quot;pass&quot; or a label must stand alone as an option in braces, as in {0|pass}</source>
        <translation>&quot;pass&quot; 或标签必须单独作为花括号中的一个选项，如 {0|pass}</translation>
    </message>
    <message>
        <source>in s &amp; t, both must be stoppers, and s must be at least t</source>
        <translation>在 s &amp; t 中，两者都必须是 stopper，且 s 须大于或等于 t</translation>
    </message>
    <message>
        <source>the label &quot;%1&quot; is used for two games</source>
        <translation>标签 &quot;%1&quot; 被用于两个游戏</translation>
    </message>
    <message>
        <source>this loopy game would take more than %1 characters to write</source>
        <translation>写出这个有环游戏需要超过 %1 个字符</translation>
    </message>
    <message>
        <source>Move to one of your options, or pass if that is one of them.</source>
        <translation>走到自己的一个选项；若选项中有“pass”，也可以停一手。</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>the row of %1</source>
        <translation>%1 所在的排</translation>
    </message>
    <message>
        <source>%1, firm</source>
        <translation>%1（稳定）</translation>
    </message>
    <message>
        <source>%1, fickle</source>
        <translation>%1（易变）</translation>
    </message>
    <message>
        <source>The nim-sum is %1, so the player to move loses.</source>
        <translation>Nim 和为 %1，所以轮到走的一方输。</translation>
    </message>
    <message>
        <source>The nim-sum is %1, so the player to move wins.</source>
        <translation>Nim 和为 %1，所以轮到走的一方赢。</translation>
    </message>
    <message>
        <source>Here no heap is larger than 1, so the outcome is the opposite of normal play&apos;s.</source>
        <translation>这里没有大于 1 的堆，所以胜负与正常规则相反。</translation>
    </message>
    <message>
        <source>Here just one heap is larger than 1, so this is the move at which the two part. Lower that heap to 1 or 0, and leave an odd number of heaps of 1.</source>
        <translation>这里只有一堆大于 1，两种规则正是在这一步分开。把这一堆减到 1 或 0，留下奇数个大小为 1 的堆。</translation>
    </message>
    <message>
        <source>Here two or more heaps are larger than 1, so the winning moves are those of normal play.</source>
        <translation>这里至少有两堆大于 1，所以必胜操作与正常规则相同。</translation>
    </message>
    <message>
        <source>Where misère play parts from normal play</source>
        <translation>反常规则与正常规则的分歧之处</translation>
    </message>
    <message>
        <source>Once no heap is larger than 1, every move is forced. An odd number of heaps then loses, as the player to move must take the last counter.</source>
        <translation>一旦没有大于 1 的堆，每一步都别无选择。此时若堆数为奇数，轮到走的一方必须取走最后一个，因而输。</translation>
    </message>
    <message>
        <source>Until then, move to the nim-sum 0, as in normal play. That never leaves just one large heap, so it is you who will lower the last one.</source>
        <translation>在此之前，像正常规则那样走到 Nim 和 0。这样绝不会只留下一个大堆，所以最后一个大堆将由你来减小。</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>这个局面</translation>
    </message>
    <message>
        <source>These games are tame</source>
        <translation>这些博弈是驯顺的</translation>
    </message>
    <message>
        <source>Each game here, and all that can follow it, plays like a position of misère Nim. Such games are called tame.</source>
        <translation>这里的每个博弈及其所有后续局面，都与反常 Nim 的某个局面表现相同。这样的博弈称为驯顺的（tame）。</translation>
    </message>
    <message>
        <source>A fickle game plays like heaps of 1. A firm game plays like Nim with a larger heap.</source>
        <translation>易变的（fickle）博弈如同若干大小为 1 的堆，稳定的（firm）博弈如同含有更大堆的 Nim。</translation>
    </message>
    <message>
        <source>Move to the nim-sum 0, as in normal play, if that leaves a firm game. If all the games would be fickle, move to the nim-sum 1 instead.</source>
        <translation>若走后仍有稳定的博弈，就像正常规则那样走到 Nim 和 0。若所有博弈都将是易变的，则改为走到 Nim 和 1。</translation>
    </message>
    <message>
        <source>Here some game is firm, so the outcome is the same as in normal play.</source>
        <translation>这里有稳定的博弈，所以胜负与正常规则相同。</translation>
    </message>
    <message>
        <source>Here all the games are fickle, so the outcome is the opposite of normal play&apos;s.</source>
        <translation>这里所有博弈都是易变的，所以胜负与正常规则相反。</translation>
    </message>
    <message>
        <source>Multiply the heaps</source>
        <translation>把各堆相乘</translation>
    </message>
    <message>
        <source>Each heap has an element. The element of a sum is their product, shortened by the quotient&apos;s relations.</source>
        <translation>每一堆对应一个元素。和的元素是它们的乘积，再用商的关系式化简。</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>The misère quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>Some of these heaps play like no position of Nim, so a nim-sum cannot tell who wins.</source>
        <translation>其中有些堆的表现不同于任何 Nim 局面，所以 Nim 和不能判定胜负。</translation>
    </message>
    <message>
        <source>But all sums of heaps up to %1 fall into %2 classes, and sums of one class can stand in for each other. These classes are the elements of the misère quotient.</source>
        <translation>但是，大小不超过 %1 的堆的所有和可分为 %2 类，同一类的和可以互相替换。这些类就是反常商的元素。</translation>
    </message>
    <message>
        <source>The P-portion</source>
        <translation>P 部分</translation>
    </message>
    <message>
        <source>The player to move loses in just these elements, which are called the P-portion: %1.</source>
        <translation>轮到走的一方恰好在下列元素中输，它们称为 P 部分：%1。</translation>
    </message>
    <message>
        <source>The product %1 is in the P-portion, and no move leads to it again.</source>
        <translation>乘积 %1 属于 P 部分，且任何一步都不能再走到 P 部分。</translation>
    </message>
    <message>
        <source>The product %1 is not in the P-portion, so the player to move wins.</source>
        <translation>乘积 %1 不属于 P 部分，所以轮到走的一方赢。</translation>
    </message>
    <message>
        <source>A search of the moves</source>
        <translation>搜索操作</translation>
    </message>
    <message>
        <source>Values from normal play do not tell who wins under misère play, so the moves were searched.</source>
        <translation>正常规则下的值不能判定反常规则下的胜负，所以对操作进行了搜索。</translation>
    </message>
    <message>
        <source>A player wins if they cannot move, or can move to a position that the other player loses.</source>
        <translation>一方若无法走，或能走到对方会输的局面，就获胜。</translation>
    </message>
    <message>
        <source>Positions examined: %1.</source>
        <translation>检查过的局面数：%1。</translation>
    </message>
    <message>
        <source>%1 has no move, and so wins by starting.</source>
        <translation>%1 无法走，所以先走即获胜。</translation>
    </message>
    <message>
        <source>Winning first moves for %1: %2 out of %3.</source>
        <translation>%1 的必胜第一步：%3 种中有 %2 种。</translation>
    </message>
    <message>
        <source>The genus</source>
        <translation>属</translation>
    </message>
    <message>
        <source>The genus is %1: in any misère sum, this position can be replaced by a Nim heap of that size.</source>
        <translation>属为 %1：在任何反常规则的和中，这个局面都可以换成同样大小的 Nim 堆。</translation>
    </message>
    <message>
        <source>The genus is %1. First comes the SG value of normal play. After the ^ comes the misère value, which is the size of the Nim heap beside which the player to move loses. Any further values are for 1, 2, … more Nim heaps of 2.</source>
        <translation>属为 %1。第一个数是正常规则下的 SG 值。^ 之后是反常值，即放在旁边能使轮到走的一方输的 Nim 堆的大小。其后的值对应再加上 1 个、2 个……大小为 2 的 Nim 堆。</translation>
    </message>
    <message>
        <source>The simplest game that equals it in every misère sum has the options %1.</source>
        <translation>在任何反常规则的和中都与它相等的最简博弈，其选项为 %1。</translation>
    </message>
    <message>
        <source>genus %1</source>
        <translation>属 %1</translation>
    </message>
    <message>
        <source>misère values need an impartial game whose state is one count, which %1 is not</source>
        <translation>反常值需要状态为单个数的公平博弈，而 %1 不是</translation>
    </message>
    <message>
        <source>a table of misère values can run to %1</source>
        <translation>反常值的表最多到 %1</translation>
    </message>
    <message>
        <source>%1; the misère values are known up to %2</source>
        <translation>%1；反常值已求到 %2</translation>
    </message>
    <message>
        <source>play can return to an earlier position, so it may never end</source>
        <translation>对局可能回到先前的局面，因此可能永不结束</translation>
    </message>
    <message>
        <source>a quotient needs an impartial game of heaps, which %1 is not</source>
        <translation>商需要以堆进行的公平博弈，而 %1 不是</translation>
    </message>
    <message>
        <source>a quotient can have heaps up to %1</source>
        <translation>商中的堆最大为 %1</translation>
    </message>
    <message>
        <source>a quotient needs moves that make a heap smaller, and in %1 a move from %2 does not</source>
        <translation>商要求每一步都使堆变小，但在 %1 中，从 %2 出发的某一步并非如此</translation>
    </message>
    <message>
        <source>%1; the quotient is verified to heap %2, where its size is %3</source>
        <translation>%1；商已验证到大小为 %2 的堆，此时有 %3 个元素</translation>
    </message>
</context>
<context>
    <name>Moore</name>
    <message>
        <source>Moore&apos;s Nim can have at most %1 heaps</source>
        <translation>Moore Nim 最多有 %1 堆</translation>
    </message>
    <message>
        <source>the most heaps in a move must be from 1 to %1</source>
        <translation>一步最多涉及的堆数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim with k = %1</source>
        <translation>k = %1 的 Moore Nim</translation>
    </message>
    <message>
        <source>On your turn, choose at least 1 and at most %1 of the heaps, and take one or more counters from each. The amounts may differ.</source>
        <translation>轮到你时，选至少 1 堆、至多 %1 堆，从每堆取走一枚或多枚。各堆取的数量可以不同。</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim</source>
        <translation>Moore Nim</translation>
    </message>
    <message>
        <source>Most heaps in a move</source>
        <translation>一步最多几堆</translation>
    </message>
    <message>
        <source>Take any counters from up to %1 of the heaps at once.</source>
        <translation>一次从至多 %1 堆中取走任意多枚。</translation>
    </message>
    <message>
        <source>%1 =</source>
        <translation>%1 =</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>1 的个数</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>These are the columns from %1 down to %2. Any higher ones have the remainder 0.</source>
        <translation>这些是从 %1 到 %2 的各列。更高的列余数都是 0。</translation>
    </message>
    <message>
        <source>%1 from heap %2</source>
        <translation>从堆 %2 取 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>A move takes from at least 1 and at most %1 of the heaps.</source>
        <translation>一步要从至少 1 堆、至多 %1 堆中取。</translation>
    </message>
    <message>
        <source>Moore&apos;s Nim has the SG value 0 exactly when, in binary, each column of its heaps has a multiple of %1 ones.</source>
        <translation>Moore Nim 的 SG 值为 0，当且仅当各堆的二进制每一列中 1 的个数都是 %1 的倍数。</translation>
    </message>
    <message>
        <source>That holds in %1.</source>
        <translation>在 %1 中这一点成立。</translation>
    </message>
    <message>
        <source>That fails in %1, so its value comes from its options.</source>
        <translation>在 %1 中这一点不成立，所以它的值由选项决定。</translation>
    </message>
    <message>
        <source>Add up each column</source>
        <translation>逐列相加</translation>
    </message>
    <message>
        <source>Write the heaps in binary. Count the ones in each column, divide by %1, which is one more than the heaps in a move, and keep the remainder.</source>
        <translation>把各堆写成二进制。数出每列 1 的个数，除以 %1（比一步可取的堆数多一），保留余数。</translation>
    </message>
    <message>
        <source>The heaps are balanced if every remainder is 0.</source>
        <translation>如果余数全是 0，各堆就是平衡的。</translation>
    </message>
    <message>
        <source>Always leave them balanced</source>
        <translation>总是留下平衡的局面</translation>
    </message>
    <message>
        <source>Any move from balanced heaps spoils the highest column that it changes. That column loses at least 1 of its ones, and at most %1.</source>
        <translation>从平衡的局面出发，任何操作都会破坏它改动的最高列。那一列的 1 至少少 1 个，至多少 %1 个。</translation>
    </message>
    <message>
        <source>The game ends balanced, so the player who keeps it so takes the last counter.</source>
        <translation>游戏结束时是平衡的，所以一直保持平衡的一方取走最后一枚。</translation>
    </message>
    <message>
        <source>These heaps are balanced. %1 is to move, and loses.</source>
        <translation>这些堆是平衡的。轮到 %1，%1 输。</translation>
    </message>
    <message>
        <source>These heaps are not balanced. %1 is to move, and wins.</source>
        <translation>这些堆不平衡。轮到 %1，%1 获胜。</translation>
    </message>
    <message>
        <source>That leaves the heaps balanced.</source>
        <translation>这样各堆就平衡了。</translation>
    </message>
    <message>
        <source>That leaves a remainder that is not 0.</source>
        <translation>这样会留下不为 0 的余数。</translation>
    </message>
    <message>
        <source>Unbalanced heaps can be mended from the highest column down. Once a heap has been lowered, its later digits can be anything. Use those first, and lower another heap only if they are too few. That never takes more than %1.</source>
        <translation>不平衡的局面可以从最高列往下修正。一堆被减小后，它后面的各位可以任意取。先用这些堆，不够时才减小另一堆。所需的堆数不会超过 %1。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>no chapter has the name %1 now</source>
        <translation>现在没有名为 %1 的章节</translation>
    </message>
    <message>
        <source>a named position has changed, so press Enter in this bar to work the terms out afresh</source>
        <translation>一个已命名的局面变了，请在此栏按 Enter 重新计算各项</translation>
    </message>
    <message>
        <source>the chapter “%1” already has the name %2</source>
        <translation>章节“%1”已经用了名字 %2</translation>
    </message>
    <message>
        <source>this position is made from one called %1, so it cannot have that name</source>
        <translation>这个局面由名为 %1 的局面构成，所以不能用这个名字</translation>
    </message>
    <message>
        <source>“%1” keeps its last position for now. Open that chapter to see why.</source>
        <translation>“%1”暂时保留原来的局面。打开该章节可查看原因。</translation>
    </message>
    <message>
        <source>“%1” follows this position, so it starts again. Undo brings its moves back.</source>
        <translation>“%1”跟随这个局面，所以从头开始。撤销可以找回它的操作记录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: start with a letter from A to Z, and go on with letters, digits or _, at most %2 in all</source>
        <translation>“%1”不能用作名字：请以 A 到 Z 的字母开头，后接字母、数字或 _，总共不超过 %2 个字符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a game</source>
        <translation>“%1”是一个游戏的名字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a meaning in the notation, where letter case does not matter</source>
        <translation>“%1”在记法中已有含义（不区分大小写）</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Nim</source>
        <translation>Nim 游戏</translation>
    </message>
    <message>
        <source>On your turn, take one or more counters from one heap. You may take the whole heap.</source>
        <translation>轮到你时，从一堆中取走一个或多个棋子，也可以整堆取走。</translation>
    </message>
    <message>
        <source>Both players have the same moves. Who cannot move loses, so who takes the last counter wins.</source>
        <translation>双方可做的操作相同。无法操作者输，所以取走最后一个棋子者获胜。</translation>
    </message>
    <message>
        <source>Take any number of counters from one heap.</source>
        <translation>从一堆中取走任意多个棋子。</translation>
    </message>
</context>
<context>
    <name>NoGo</name>
    <message>
        <source>NoGo</source>
        <translation>不围棋</translation>
    </message>
    <message>
        <source>Alice (Left) has the round blue stones, written x, and Bob (Right) the square red ones, written o.</source>
        <translation>Alice（左方）执蓝色圆子，写作 x；Bob（右方）执红色方子，写作 o。</translation>
    </message>
    <message>
        <source>On your turn, lay one of your stones on an empty square. Stones of one colour that share a side form a block, and afterwards every block of either colour must still have an empty square beside it.</source>
        <translation>轮到你时，在空格上放一枚你的棋子。边相邻的同色棋子连成一块；落子后，双方的每一块棋旁边都必须仍有空格。</translation>
    </message>
    <message>
        <source>Lay a stone so that every block of stones keeps an empty square beside it; Alice has the round ones.</source>
        <translation>落子后每一块棋旁边都要留有空格；圆子是 Alice 的。</translation>
    </message>
    <message>
        <source>Lay a blue stone on %1</source>
        <translation>在 %1 放蓝子</translation>
    </message>
    <message>
        <source>Lay a red stone on %1</source>
        <translation>在 %1 放红子</translation>
    </message>
    <message>
        <source>%1 needs an empty square where a stone leaves every block an empty square beside it.</source>
        <translation>%1 需要一个空格，使落子后每一块棋旁边仍有空格。</translation>
    </message>
    <message>
        <source>NoGo %1 × n</source>
        <translation>不围棋 %1 × n</translation>
    </message>
</context>
<context>
    <name>NodeKayles</name>
    <message>
        <source>Node Kayles</source>
        <translation>顶点 Kayles</translation>
    </message>
    <message>
        <source>On your turn, pick a vertex. Remove it, together with its neighbours: all the vertices that an edge joins to it.</source>
        <translation>轮到你时，选一个顶点，把它连同相邻顶点（所有与它有边相连的顶点）一起删去。</translation>
    </message>
    <message>
        <source>Remove a vertex and all its neighbours.</source>
        <translation>删去一个顶点及其所有相邻顶点。</translation>
    </message>
    <message>
        <source>Remove %1 and its neighbours</source>
        <translation>删去 %1 及其相邻顶点</translation>
    </message>
</context>
<context>
    <name>Northcott</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Alice&apos;s checker</source>
        <translation>Alice 的棋子</translation>
    </message>
    <message>
        <source>Bob&apos;s checker</source>
        <translation>Bob 的棋子</translation>
    </message>
    <message>
        <source>a row needs at least two squares, one for each checker</source>
        <translation>一行至少要有两格，每枚棋子一格</translation>
    </message>
    <message>
        <source>each row needs one x and one o, but row %1 has %2 and %3</source>
        <translation>每行需要一个 x 和一个 o，但行 %1 分别有 %2 个和 %3 个</translation>
    </message>
    <message>
        <source>Northcott&apos;s game</source>
        <translation>Northcott 游戏</translation>
    </message>
    <message>
        <source>Each row has one round checker of Alice&apos;s and one square checker of Bob&apos;s. On your turn, slide one of yours along its row, forwards or backwards. It cannot pass the other checker, or land on it.</source>
        <translation>每行有一枚 Alice 的圆棋子和一枚 Bob 的方棋子。轮到你时，让自己的一枚棋子沿本行前进或后退。它不能越过对方的棋子，也不能落在上面。</translation>
    </message>
    <message>
        <source>Slide one of your checkers either way along its row, without jumping.</source>
        <translation>让自己的一枚棋子沿本行向任一方向滑动，不能跳过。</translation>
    </message>
    <message>
        <source>%1 back to %2</source>
        <translation>%1 退到 %2</translation>
    </message>
    <message>
        <source>%1 on to %2</source>
        <translation>%1 进到 %2</translation>
    </message>
    <message>
        <source>%1 has no checker there.</source>
        <translation>%1 在那里没有棋子。</translation>
    </message>
    <message>
        <source>A checker slides along its row, and cannot pass the other one or land on it.</source>
        <translation>棋子沿本行滑动，不能越过另一枚，也不能落在上面。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>The Nim of the gaps</source>
        <translation>间隔构成的 Nim</translation>
    </message>
    <message>
        <source>The empty squares between the two checkers of a row are a heap of Nim: either player takes from it by moving forwards.</source>
        <translation>一行中两枚棋子之间的空格是一个 Nim 堆：任何一方前进，就是从中取子。</translation>
    </message>
    <message>
        <source>Retreating does not help</source>
        <translation>后退没有用</translation>
    </message>
    <message>
        <source>A retreat adds to a heap. The other player follows it by just as many squares, and the gaps are as they were.</source>
        <translation>后退会使一堆变大。对手跟进同样多格，间隔就恢复原样。</translation>
    </message>
    <message>
        <source>The one who retreats runs out of room behind, and the one who wins the Nim never needs to retreat. So that player wins the game, and it is never a draw.</source>
        <translation>后退的一方终会无路可退，而赢 Nim 的一方从不需要后退。所以那一方赢得游戏，不会出现和局。</translation>
    </message>
    <message>
        <source>boxed: the gaps</source>
        <translation>方框：间隔</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>&quot;,&quot; or &quot;)&quot;</source>
        <translation>“,”或“)”</translation>
    </message>
    <message>
        <source>a game such as stones(1,0,2), or a value such as 3/4</source>
        <translation>游戏（如 stones(1,0,2)）或值（如 3/4）</translation>
    </message>
    <message>
        <source>unknown ruleset &quot;%1&quot;; expected one of: %2</source>
        <translation>未知的规则集“%1”；应为以下之一：%2</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (a row of piles is written stones(1,0,2))</source>
        <translation>各项之间的“+”或“-”（一排石堆写作 stones(1,0,2)）</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms</source>
        <translation>各项之间的“+”或“-”</translation>
    </message>
    <message>
        <source>a value such as 3/4</source>
        <translation>值（如 3/4）</translation>
    </message>
    <message>
        <source>the name of a ruleset: %1</source>
        <translation>规则集名称：%1</translation>
    </message>
    <message>
        <source>nothing after the name of the ruleset</source>
        <translation>单独的规则集名称，其后无其他内容</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1（排 %2）</translation>
    </message>
    <message>
        <source>pile %1 of row %2</source>
        <translation>排 %2 的石堆 %1</translation>
    </message>
    <message>
        <source>pile %1</source>
        <translation>石堆 %1</translation>
    </message>
    <message>
        <source>bag %1</source>
        <translation>袋 %1</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>堆 %1</translation>
    </message>
    <message>
        <source>term %1</source>
        <translation>项 %1</translation>
    </message>
    <message>
        <source>a value is written as a fraction such as 3/4, without a decimal point</source>
        <translation>值应写成 3/4 这样的分数，不带小数点</translation>
    </message>
    <message>
        <source>a denominator</source>
        <translation>分母</translation>
    </message>
    <message>
        <source>a denominator that is a power of two</source>
        <translation>形如 2 的幂的分母</translation>
    </message>
    <message>
        <source>an amount of 1 or more</source>
        <translation>不小于 1 的数量</translation>
    </message>
    <message>
        <source>a set can have at most %1 amounts, each at most %2</source>
        <translation>集合最多有 %1 个数量，每个不超过 %2</translation>
    </message>
    <message>
        <source>&quot;[&quot; and the game&apos;s parameters, as in %1</source>
        <translation>“[”和游戏的参数，如 %1</translation>
    </message>
    <message>
        <source>parameters such as %1</source>
        <translation>形如 %1 的参数</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>数对 %1</translation>
    </message>
    <message>
        <source>coin %1 of row %2</source>
        <translation>排 %2 的硬币 %1</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>硬币 %1</translation>
    </message>
    <message>
        <source>this takes a while to work out, so press Enter when it is complete</source>
        <translation>这需要算一会儿，输入完整后请按 Enter</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>棋盘 %1：%2</translation>
    </message>
    <message>
        <source>Drawing %1: %2</source>
        <translation>图形 %1：%2</translation>
    </message>
    <message>
        <source>cake %1</source>
        <translation>蛋糕 %1</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>drawing %1</source>
        <translation>图形 %1</translation>
    </message>
    <message>
        <source>a power needs a game such as ^ or v, and an exponent of 1 or more</source>
        <translation>幂需要 ^ 或 v 这样的游戏，以及不小于 1 的指数</translation>
    </message>
    <message>
        <source>&quot;,&quot;, &quot;|&quot; or &quot;}&quot;</source>
        <translation>“,”、“|”或“}”</translation>
    </message>
    <message>
        <source>&quot;|&quot; between Left&apos;s options and Right&apos;s</source>
        <translation>左方选项与右方选项之间的“|”</translation>
    </message>
    <message>
        <source>two runs of bars are equally long; make the main one longer, as in {3||2|1}</source>
        <translation>有两组竖线一样长；请加长主要的一组，如 {3||2|1}</translation>
    </message>
    <message>
        <source>&quot;,&quot; and another count, as this game has %1</source>
        <translation>“,”和下一个数量，因为这个游戏有 %1 个</translation>
    </message>
    <message>
        <source>&quot;)&quot;, as this game has just %1 counts</source>
        <translation>“)”，因为这个游戏只有 %1 个数量</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>this game has no value that could stand inside another</source>
        <translation>这个游戏没有可以写在另一个值里面的值</translation>
    </message>
    <message>
        <source>press Enter in this bar to use what you have typed</source>
        <translation>请在此栏按 Enter 以使用你输入的内容</translation>
    </message>
    <message>
        <source>this sum would hold two different games that are both called %1</source>
        <translation>这个和会包含两个都叫 %1 的不同游戏</translation>
    </message>
    <message>
        <source>%1 cannot be used here, because it would then be made from itself</source>
        <translation>这里不能使用 %1，否则它会由自身构成</translation>
    </message>
    <message>
        <source>copies and names can add at most %1 counts, squares and edges</source>
        <translation>复制和名字最多能增加 %1 个计数、格子和边</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; the named positions are %2, and the games are: %3</source>
        <translation>未知的名字“%1”；已命名的局面有 %2，游戏有：%3</translation>
    </message>
    <message>
        <source>a term can be copied at most %1 times</source>
        <translation>一项最多能复制 %1 次</translation>
    </message>
    <message>
        <source>Cool needs a temperature that is a number above -1, and %1 is not</source>
        <translation>Cool 的温度必须是大于 -1 的数，而 %1 不是</translation>
    </message>
    <message>
        <source>AtomicWeight needs an all-small game, in which a player can move whenever the other can, and %1 is not one</source>
        <translation>AtomicWeight 需要全小博弈，即一方能操作时另一方也能操作，而 %1 不是</translation>
    </message>
    <message>
        <source>NimProduct needs nimbers such as *3, and %1 is not one</source>
        <translation>NimProduct 需要 *3 这样的 Nim 数，而 %1 不是</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, as in %2</source>
        <translation>“%1”，如 %2</translation>
    </message>
    <message>
        <source>an operator needs a game that must end, and this one is loopy</source>
        <translation>运算符需要必定结束的游戏，而这个游戏有环</translation>
    </message>
    <message>
        <source>the name of a ruleset (a code is written octal[0.137])</source>
        <translation>规则集名称（代码写作 octal[0.137]）</translation>
    </message>
    <message>
        <source>unknown ruleset &quot;%1&quot;; did you mean %2?</source>
        <translation>未知的规则集“%1”；你是指 %2 吗？</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (an operator is written Cool(G,1) or Ordinal(G,H))</source>
        <translation>各项之间的“+”或“-”（运算符写作 Cool(G,1) 或 Ordinal(G,H)）</translation>
    </message>
    <message>
        <source>&quot;+&quot; or &quot;-&quot; between terms (copies are written 5*G, and a sum with * is G + *)</source>
        <translation>各项之间的“+”或“-”（多份写作 5*G，与 * 的和写作 G + *）</translation>
    </message>
    <message>
        <source>operators can be nested at most %1 deep</source>
        <translation>运算符最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>bar %1</source>
        <translation>巧克力 %1</translation>
    </message>
    <message>
        <source>Bar %1: %2</source>
        <translation>巧克力 %1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>staircase %1</source>
        <translation>楼梯 %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>strip %1</source>
        <translation>纸带 %1</translation>
    </message>
    <message>
        <source>an amount of %1 or more</source>
        <translation>不小于 %1 的数量</translation>
    </message>
</context>
<context>
    <name>Octal</name>
    <message>
        <source>Take %1, but only if that is the whole heap.</source>
        <translation>取 %1 个，但仅当这正好是整堆时。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap.</source>
        <translation>取 %1 个，留下一堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or nothing.</source>
        <translation>取 %1 个，留下一堆或取光。</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into two heaps.</source>
        <translation>取 %1 个，把剩下的分成两堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving two heaps or nothing.</source>
        <translation>取 %1 个，留下两堆或取光。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or two.</source>
        <translation>取 %1 个，留下一堆或两堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap, two heaps or nothing.</source>
        <translation>取 %1 个，留下一堆、两堆或取光。</translation>
    </message>
    <message>
        <source>On your turn, do one of these to one heap:</source>
        <translation>轮到你时，对一堆做下列操作之一：</translation>
    </message>
    <message>
        <source>Split it into two heaps, taking nothing.</source>
        <translation>不取棋子，把它分成两堆。</translation>
    </message>
    <message>
        <source>This code allows no move at all.</source>
        <translation>这个编码不允许任何操作。</translation>
    </message>
    <message>
        <source>a code can have at most %1 digits after its point</source>
        <translation>编码在小数点后最多有 %1 位</translation>
    </message>
    <message>
        <source>Octal game %1</source>
        <translation>八进制游戏 %1</translation>
    </message>
    <message>
        <source>Octal game</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Octal code</source>
        <translation>八进制编码</translation>
    </message>
    <message>
        <source>This is the octal game %1.</source>
        <translation>这就是八进制游戏 %1。</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Each heap is a row of pins. On your turn, knock down one pin, or two that stand side by side. That may split the row in two.</source>
        <translation>每一堆是一排木瓶。轮到你时，击倒一个，或相邻的两个。这可能把一排分成两排。</translation>
    </message>
    <message>
        <source>Dawson&apos;s Kayles</source>
        <translation>Dawson Kayles</translation>
    </message>
    <message>
        <source>Each heap is a row of pins. On your turn, knock down exactly two that stand side by side. That may split the row in two.</source>
        <translation>每一堆是一排木瓶。轮到你时，恰好击倒相邻的两个。这可能把一排分成两排。</translation>
    </message>
    <message>
        <source>Treblecross</source>
        <translation>Treblecross</translation>
    </message>
    <message>
        <source>On your turn, take exactly three neighbouring counters from one heap. That may split it in two.</source>
        <translation>轮到你时，从一堆中恰好取走相邻的三个棋子。这可能把它分成两堆。</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>Officers</translation>
    </message>
    <message>
        <source>On your turn, take one counter from a heap, and leave the rest as one heap or two. The last counter of a heap may not be taken.</source>
        <translation>轮到你时，从一堆中取走一个棋子，剩下的留作一堆或两堆。一堆的最后一个棋子不能取。</translation>
    </message>
    <message>
        <source>Grundy&apos;s game</source>
        <translation>Grundy 游戏</translation>
    </message>
    <message>
        <source>On your turn, split one heap into two of different sizes. Nothing is taken.</source>
        <translation>轮到你时，把一堆分成大小不同的两堆。不取走任何棋子。</translation>
    </message>
    <message>
        <source>row of %1</source>
        <translation>一排 %1 格</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>没有对应的排</translation>
    </message>
    <message>
        <source>On paper, Treblecross is played on a row of cells, and whoever first makes three crosses side by side wins. An empty row of n cells is the heap n + 2. So treblecross(6) is a row of 4, and a row of 6 is treblecross(8).</source>
        <translation>在纸上，Treblecross 是在一排格子里玩的，先连成三个叉的人获胜。一排 n 个空格相当于大小为 n + 2 的堆。所以 treblecross(6) 是一排 4 格，而一排 6 格是 treblecross(8)。</translation>
    </message>
    <message>
        <source>Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, or an amount in %3 and leave two.</source>
        <translation>取走大小属于 %1 的一整堆；或取走的数量属于 %2，留下一堆；或取走的数量属于 %3，留下两堆。</translation>
    </message>
    <message>
        <source>Knock down one pin, or two that stand side by side.</source>
        <translation>击倒一个木瓶，或相邻的两个。</translation>
    </message>
    <message>
        <source>Knock down exactly two pins that stand side by side.</source>
        <translation>恰好击倒相邻的两个木瓶。</translation>
    </message>
    <message>
        <source>Take three neighbouring counters from one heap, which may split it.</source>
        <translation>从一堆中取走相邻的三个棋子，这可能把它分成两堆。</translation>
    </message>
    <message>
        <source>Take one counter from a heap of two or more, and leave the rest as one heap or two.</source>
        <translation>从至少有两个棋子的堆中取走一个，剩下的留作一堆或两堆。</translation>
    </message>
    <message>
        <source>Split one heap into two of different sizes.</source>
        <translation>把一堆分成大小不同的两堆。</translation>
    </message>
    <message>
        <source>a digit from 0 to 9, or a letter from A to F</source>
        <translation>0 到 9 的数字，或 A 到 F 的字母</translation>
    </message>
    <message>
        <source>an octal code that starts with 0. or 4., such as 0.137, or a hexadecimal one, which may also start with 8. or C.</source>
        <translation>以 0. 或 4. 开头的八进制代码（如 0.137），或十六进制代码（还可以以 8. 或 C. 开头）</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into three heaps.</source>
        <translation>取 %1 个，把剩下的分成三堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving three heaps or nothing.</source>
        <translation>取 %1 个，留下三堆或不留。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap or three.</source>
        <translation>取 %1 个，留下一堆或三堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving one heap, three heaps or nothing.</source>
        <translation>取 %1 个，留下一堆、三堆或不留。</translation>
    </message>
    <message>
        <source>Take %1, splitting the rest into two heaps or three.</source>
        <translation>取 %1 个，把剩下的分成两堆或三堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving two heaps, three heaps or nothing.</source>
        <translation>取 %1 个，留下两堆、三堆或不留。</translation>
    </message>
    <message>
        <source>Take %1, leaving one, two or three heaps.</source>
        <translation>取 %1 个，留下一堆、两堆或三堆。</translation>
    </message>
    <message>
        <source>Take %1, leaving up to three heaps, or nothing.</source>
        <translation>取 %1 个，留下至多三堆，也可以不留。</translation>
    </message>
    <message>
        <source>Split it into three heaps, taking nothing.</source>
        <translation>不取，把它分成三堆。</translation>
    </message>
    <message>
        <source>Split it into two heaps or three, taking nothing.</source>
        <translation>不取，把它分成两堆或三堆。</translation>
    </message>
    <message>
        <source>Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, in %3 and leave two, or in %4 and leave three.</source>
        <translation>取走大小属于 %1 的一整堆；或取走属于 %2 的数量并留下一堆，属于 %3 的数量并留下两堆，属于 %4 的数量并留下三堆。</translation>
    </message>
</context>
<context>
    <name>Partizan</name>
    <message>
        <source>Partizan subtraction %1 against %2</source>
        <translation>非公平减法游戏 %1 对 %2</translation>
    </message>
    <message>
        <source>On your turn, take counters from one heap. Alice (Left) takes an amount in %1, and Bob (Right) an amount in %2.</source>
        <translation>轮到你时，从一堆中取走棋子。Alice（左方）取的数量属于 %1，Bob（右方）取的数量属于 %2。</translation>
    </message>
    <message>
        <source>Partizan subtraction</source>
        <translation>非公平减法游戏</translation>
    </message>
    <message>
        <source>Alice&apos;s | Bob&apos;s</source>
        <translation>Alice 的数量 | Bob 的数量</translation>
    </message>
    <message>
        <source>%1 must take an amount in %2 here.</source>
        <translation>在这里，%1 取的数量必须属于 %2。</translation>
    </message>
    <message>
        <source>A heap of n</source>
        <translation>大小为 n 的堆</translation>
    </message>
    <message>
        <source>Take counters from one heap: Alice an amount from %1, and Bob one from %2.</source>
        <translation>从一堆中取走棋子：Alice 取的数量属于 %1，Bob 取的数量属于 %2。</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>No period up to n = %1</source>
        <translation>到 n = %1 为止没有周期</translation>
    </message>
    <message>
        <source>Period %1 from n = %2</source>
        <translation>从 n = %2 起周期为 %1</translation>
    </message>
    <message>
        <source>Period %1 from n = %2, rising by %3 each time</source>
        <translation>从 n = %2 起周期为 %1，每次增加 %3</translation>
    </message>
    <message>
        <source>%1: proved</source>
        <translation>%1：已证明</translation>
    </message>
    <message>
        <source>%1: observed up to n = %2, not proved</source>
        <translation>%1：观察到 n = %2，未证明</translation>
    </message>
    <message>
        <source>a period can be looked for up to n = %1</source>
        <translation>寻找周期最多到 n = %1</translation>
    </message>
    <message>
        <source>It follows from the formula for this game&apos;s values.</source>
        <translation>这可由本游戏的值的公式得出。</translation>
    </message>
    <message>
        <source>the SG values have reached heap %1, and no period is proved</source>
        <translation>SG 值已算到大小为 %1 的堆，尚未证明任何周期</translation>
    </message>
    <message>
        <source>no period is proved for this game, so its heaps can be at most %1; this one is %2</source>
        <translation>这个游戏没有已证明的周期，所以堆最大为 %1；而这一堆是 %2</translation>
    </message>
    <message>
        <source>A move takes at most %1, so each value depends only on that many before it. The window from n = %2 comes again at n = %3, and so does all that follows.</source>
        <translation>一次最多取 %1 个，所以每个值只取决于它前面的这么多个值。从 n = %2 开始的窗口在 n = %3 再次出现，其后的一切也随之重复。</translation>
    </message>
    <message>
        <source>It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem, it then holds for ever.</source>
        <translation>它到 n = %1 都成立，且一次最多取 %2 个。由 Guy-Smith 定理，它永远成立。</translation>
    </message>
    <message>
        <source>It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem for splits into three heaps, it then holds for ever.</source>
        <translation>它到 n = %1 都成立，且一次最多取 %2 个。由分成三堆情形的 Guy-Smith 定理，它永远成立。</translation>
    </message>
    <message>
        <source>Under this period, each heap has a move to every smaller value and none to its own. Written in binary, all heaps come down to finitely many cases, and each was checked. By induction, it holds for ever.</source>
        <translation>在这个周期下，每一堆都有到达每个更小的值的操作，而没有到达自身的值的操作。写成二进制后，所有的堆归结为有限多种情形，每种都已检验。由归纳法，它永远成立。</translation>
    </message>
    <message>
        <source>in this game a heap of %1 is worth more than the largest nimber, so heaps must be smaller; this one is %2</source>
        <translation>在这个游戏中，大小为 %1 的堆的值超过了最大的 Nim 数，所以堆必须更小；这一堆是 %2</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>%1; %2; seed %3.</source>
        <translation>%1；%2；种子 %3。</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>%1, misère play; %2; seed %3.</source>
        <translation>%1（反常规则）；%2；种子 %3。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>only %1 different sheets were found; ask for more exercises, or harder ones</source>
        <translation>只找到 %1 份不同的练习卷；请增加题数或提高难度</translation>
    </message>
    <message>
        <source>no fair exercise of the kind “%1” was found for this game</source>
        <translation>没有为这个游戏找到“%1”类型的合适练习</translation>
    </message>
    <message>
        <source>a value can be asked for only where who cannot move loses, and play must end</source>
        <translation>只有在无法操作者输、且对局必定结束时，才能问值</translation>
    </message>
    <message>
        <source>moves can be taken back in this game, so its graph is too large to mark</source>
        <translation>这个游戏的操作可以撤回，所以它的图太大，无法标记</translation>
    </message>
    <message>
        <source>sizes of heap can be marked only in one game of single heaps</source>
        <translation>只有由单个堆组成的一种游戏才能标记堆的大小</translation>
    </message>
    <message>
        <source>in this game nearly every size of heap would get the same mark</source>
        <translation>在这个游戏中，几乎每种大小的堆都会得到相同的标记</translation>
    </message>
    <message>
        <source>choose at least one kind of question</source>
        <translation>请至少选择一种题型</translation>
    </message>
    <message>
        <source>a class has at most %1 students</source>
        <translation>一个班最多 %1 名学生</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Paper, one column</source>
        <translation>论文（单栏）</translation>
    </message>
    <message>
        <source>Paper, two columns</source>
        <translation>论文（双栏）</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片（16:9）</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>幻灯片（4:3）</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Typed = state</source>
        <translation>输入 = 状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分差</translation>
    </message>
    <message>
        <source>Options, each with its points and score</source>
        <translation>选项及各自的得分与分差</translation>
    </message>
    <message>
        <source>A score is how far ahead the player to move ends.</source>
        <translation>分差是轮到的一方最终领先的分数。</translation>
    </message>
    <message>
        <source>A state&apos;s score is how far ahead Alice ends if she starts. An option&apos;s is for the player who moves next.</source>
        <translation>状态的分差是 Alice 先手时她最终领先的分数。选项的分差是对下一个行动的一方而言的。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Options, each with its value</source>
        <translation>选项及各自的值</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果类</translation>
    </message>
    <message>
        <source>Options, each with its outcome</source>
        <translation>选项及各自的结果类</translation>
    </message>
    <message>
        <source>N: the player to move wins. P: that player loses. D: a draw.</source>
        <translation>N：轮到的一方胜。P：轮到的一方负。D：和局。</translation>
    </message>
    <message>
        <source>L: Alice wins. R: Bob wins. N: the player to move wins. P: that player loses. D: best play can end in a draw.</source>
        <translation>L：Alice 胜。R：Bob 胜。N：轮到的一方胜。P：轮到的一方负。D：最优对局可能以和局告终。</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>not found: %1</source>
        <translation>未求出：%1</translation>
    </message>
    <message>
        <source>there are too many incentives to write them all out</source>
        <translation>激励太多，无法全部写出</translation>
    </message>
    <message>
        <source>none: the canonical form has no move</source>
        <translation>无：规范形式没有操作</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>生日</translation>
    </message>
    <message>
        <source>Atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>Reduced form</source>
        <translation>约化形式</translation>
    </message>
    <message>
        <source>Uptimal expansion</source>
        <translation>↑ 进展开</translation>
    </message>
    <message>
        <source>Alice&apos;s incentives</source>
        <translation>Alice 的激励</translation>
    </message>
    <message>
        <source>Bob&apos;s incentives</source>
        <translation>Bob 的激励</translation>
    </message>
    <message>
        <source>none, as it is not a sum of powers of ↑</source>
        <translation>没有，因为它不是 ↑ 的幂之和</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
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
        <translation>%1 在此局面中没有必胜操作</translation>
    </message>
    <message>
        <source>the range must run forwards, and have at most %1 heaps</source>
        <translation>范围必须从小到大，且最多包含 %1 个堆</translation>
    </message>
    <message>
        <source>the board has no game of single heaps, such as Nim or Kayles</source>
        <translation>棋盘上没有 Nim 或 Kayles 这类由单个堆组成的游戏</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁获胜？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找出一种必胜操作</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>求出局面的值</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>找出所有必胜操作</translation>
    </message>
    <message>
        <source>Mark each position P or N</source>
        <translation>把每个局面标为 P 或 N</translation>
    </message>
    <message>
        <source>Mark each position L, R, P or N</source>
        <translation>把每个局面标为 L、R、P 或 N</translation>
    </message>
    <message>
        <source>Mark each size of heap P or N</source>
        <translation>把每种大小的堆标为 P 或 N</translation>
    </message>
    <message>
        <source>Mark each size of heap L, R, P or N</source>
        <translation>把每种大小的堆标为 L、R、P 或 N</translation>
    </message>
    <message>
        <source>more than %1 positions can follow this one, which is too many to mark</source>
        <translation>此局面的后续局面超过 %1 个，无法逐一标记</translation>
    </message>
    <message>
        <source>type a value, such as 3/4, *2 or {1|0}</source>
        <translation>请输入一个值，如 3/4、*2 或 {1|0}</translation>
    </message>
    <message>
        <source>this position&apos;s value is too far out to compute</source>
        <translation>此局面太大，无法算出它的值</translation>
    </message>
    <message>
        <source>this position has no value to find</source>
        <translation>这个局面没有可求的值</translation>
    </message>
    <message>
        <source>Mark each position P, N or D</source>
        <translation>给每个局面标上 P、N 或 D</translation>
    </message>
    <message>
        <source>Mark each position L, R, P, N or D</source>
        <translation>给每个局面标上 L、R、P、N 或 D</translation>
    </message>
</context>
<context>
    <name>Ranges</name>
    <message>
        <source>it stopped at %1: %2</source>
        <translation>停在了 %1：%2</translation>
    </message>
    <message>
        <source>positions in which the rules raise an error are left out, %1 in all; the first error is: %2</source>
        <translation>规则报错的局面已被略去，共 %1 个；第一个错误是：%2</translation>
    </message>
    <message>
        <source>the script&apos;s start refuses every position in these ranges</source>
        <translation>脚本的 start 不接受这些范围内的任何局面</translation>
    </message>
    <message>
        <source>a length in a range runs from %1 to %2</source>
        <translation>范围中的长度只能从 %1 到 %2</translation>
    </message>
    <message>
        <source>a range such as %1</source>
        <translation>%1 这样的范围</translation>
    </message>
    <message>
        <source>%1 is fixed; to vary it, name the game without its parameters</source>
        <translation>%1 已固定；要让它变化，请不带参数地写出游戏名</translation>
    </message>
    <message>
        <source>this game has no %1; it has %2</source>
        <translation>这个游戏没有 %1；它有 %2</translation>
    </message>
    <message>
        <source>the ranges can hold at most %1 positions</source>
        <translation>这些范围最多只能包含 %1 个局面</translation>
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
        <translation>操作由脚本给出。</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>a script can have at most %1 bytes</source>
        <translation>脚本最多只能有 %1 字节</translation>
    </message>
    <message>
        <source>a built-in game has this name; choose another</source>
        <translation>内置游戏已使用这个名称，请另选一个</translation>
    </message>
    <message>
        <source>a state&apos;s options can have at most %1 parts in all</source>
        <translation>一个状态的所有选项总共最多只能有 %1 个部分</translation>
    </message>
    <message>
        <source>the moves of %1 were being listed</source>
        <translation>当时正在列出 %1 的操作</translation>
    </message>
    <message>
        <source>it must offer the same options each time it is asked</source>
        <translation>每次询问时必须给出相同的选项</translation>
    </message>
    <message>
        <source>the memory allowed is used up: %1</source>
        <translation>允许的内存已用完：%1</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Alice: %1;  Bob: %2</source>
        <translation>Alice：%1；  Bob：%2</translation>
    </message>
    <message>
        <source>The moves come from a script. Who cannot move loses.</source>
        <translation>操作由脚本给出。无法操作者输。</translation>
    </message>
    <message>
        <source>Heap %1: from %2 to %3</source>
        <translation>堆 %1：从 %2 变为 %3</translation>
    </message>
    <message>
        <source>State %1: from %2 to %3</source>
        <translation>状态 %1：从 %2 变为 %3</translation>
    </message>
    <message>
        <source>A move changes one state and leaves the others alone. Take state %1 as the example.</source>
        <translation>一次操作只改变一个状态，不影响其他状态。以状态 %1 为例。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a game: use small letters a to z, digits and _, and start with a letter; c, v and the like spell values</source>
        <translation>“%1”不能用作游戏名称：请用小写字母 a 到 z、数字和 _，并以字母开头；c、v 等已用来表示值</translation>
    </message>
    <message>
        <source>the script has not finished loading</source>
        <translation>脚本还没有加载完</translation>
    </message>
    <message>
        <source>a state has one to four counts, so moves must take that many; left and right must take equally many</source>
        <translation>一个状态有 1 到 4 个数量，所以 moves 必须有这么多参数；left 和 right 的参数个数必须相同</translation>
    </message>
    <message>
        <source>every game must end, but these moves go round in a cycle: %1</source>
        <translation>游戏必须能结束，但这些操作构成了环：%1</translation>
    </message>
    <message>
        <source>a script&apos;s table can go up to %1</source>
        <translation>脚本的表最多到 %1</translation>
    </message>
    <message>
        <source>the game in %1 is called %2, and takes the place of the built-in game</source>
        <translation>%1 中的游戏名为 %2，并取代同名的内置游戏</translation>
    </message>
    <message>
        <source>the game in %1 is called %2</source>
        <translation>%1 中的游戏名为 %2</translation>
    </message>
    <message>
        <source>it can lead to a state with an error</source>
        <translation>它可能走到一个出错的状态</translation>
    </message>
    <message>
        <source>play has gone %1 moves deep and its counts are growing, so it may never end: %2</source>
        <translation>对局已深达 %1 步且数量仍在增长，可能永远不会结束：%2</translation>
    </message>
    <message>
        <source>the search is not finished, and was following %1</source>
        <translation>搜索尚未完成，当时正在考察 %1</translation>
    </message>
    <message>
        <source>a letter, a digit or a sign of ASCII</source>
        <translation>ASCII 字母、数字或符号</translation>
    </message>
    <message>
        <source>a letter of this game, or &quot;|&quot; between two rows</source>
        <translation>这个游戏的字母，或两行之间的 &quot;|&quot;</translation>
    </message>
    <message>
        <source>a letter of this game, with nothing between letters</source>
        <translation>这个游戏的字母（字母之间不加分隔）</translation>
    </message>
    <message>
        <source>a list, a word or a grid can have at most %1 items</source>
        <translation>列表、单词或网格最多只能有 %1 个元素</translation>
    </message>
    <message>
        <source>&quot;,&quot; between two numbers</source>
        <translation>两个数之间的 &quot;,&quot;</translation>
    </message>
    <message>
        <source>this game has %1 counts, not %2</source>
        <translation>这个游戏有 %1 个数，而不是 %2 个</translation>
    </message>
    <message>
        <source>a count of this game cannot be below 0</source>
        <translation>这个游戏的数不能小于 0</translation>
    </message>
    <message>
        <source>this game takes %1 counts at its start, or the %2 of a state, but not %3</source>
        <translation>这个游戏需要开局的 %1 个数，或状态的 %2 个数，而不是 %3 个</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>请写作 %1</translation>
    </message>
    <message>
        <source>the length of a is #a</source>
        <translation>a 的长度是 #a</translation>
    </message>
    <message>
        <source>a script runs in a sandbox, which has no %1</source>
        <translation>脚本在沙箱中运行，那里没有 %1</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>是想写 %1 吗？</translation>
    </message>
    <message>
        <source>no function has that name; a local one must be written above its first use</source>
        <translation>没有这个名字的函数；local 函数必须写在首次使用之前</translation>
    </message>
    <message>
        <source>use the names that the script gives its counts and parameters</source>
        <translation>请使用脚本给各个数和参数起的名字</translation>
    </message>
    <message>
        <source>%1 has no value: check its spelling, or name it in parameters</source>
        <translation>%1 没有值：请检查拼写，或把它写进 parameters</translation>
    </message>
    <message>
        <source>Lua writes ~= for !=, and the words and, or, not</source>
        <translation>Lua 把 != 写作 ~=，逻辑运算用 and、or、not</translation>
    </message>
    <message>
        <source>Lua has no += or ++, so write x = x + 1</source>
        <translation>Lua 没有 += 和 ++，请写 x = x + 1</translation>
    </message>
    <message>
        <source>a comment starts with --</source>
        <translation>注释以 -- 开头</translation>
    </message>
    <message>
        <source>a comma must follow each entry of a table, also after end</source>
        <translation>表的每一项后面都要有逗号，end 之后也一样</translation>
    </message>
    <message>
        <source>a script has no string patterns; compare s:sub(i, j) instead</source>
        <translation>脚本不能使用字符串模式；请改为比较 s:sub(i, j)</translation>
    </message>
    <message>
        <source>nil comes from a name that has no value, or from a place outside 1 to #list</source>
        <translation>nil 来自没有值的名字，或 1 到 #list 之外的位置</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>加入 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Turn %1 into %2</source>
        <translation>把 %1 变为 %2</translation>
    </message>
    <message>
        <source>At place %1, remove %2</source>
        <translation>移除位置 %1 的 %2</translation>
    </message>
    <message>
        <source>At place %1, turn %2 into %3</source>
        <translation>把位置 %1 的 %2 变为 %3</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Leave %1</source>
        <translation>留下 %1</translation>
    </message>
    <message>
        <source>%1, and score %2</source>
        <translation>%1，得 %2 分</translation>
    </message>
    <message>
        <source>Heap %1: %2</source>
        <translation>堆 %1：%2</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>状态 %1：%2</translation>
    </message>
    <message>
        <source>start has not returned</source>
        <translation>start 还没有返回</translation>
    </message>
    <message>
        <source>the script&apos;s start says that this is no position of the game</source>
        <translation>按脚本的 start，这不是该游戏的局面</translation>
    </message>
    <message>
        <source>Play ends when the player to move cannot, and the larger total wins.</source>
        <translation>轮到的一方无法操作时游戏结束，总分高者获胜。</translation>
    </message>
    <message>
        <source>The script says when the game is over, and who has won. Before that, who cannot move loses.</source>
        <translation>游戏何时结束、谁获胜由脚本决定。在此之前，无法操作者负。</translation>
    </message>
    <message>
        <source>The script says when the game is over, and who has won. Before that, who cannot move wins.</source>
        <translation>游戏何时结束、谁获胜由脚本决定。在此之前，无法操作者胜。</translation>
    </message>
    <message>
        <source>Endless play is a win for %1.</source>
        <translation>永不结束则算 %1 获胜。</translation>
    </message>
    <message>
        <source>Endless play is a draw.</source>
        <translation>永不结束则为和局。</translation>
    </message>
    <message>
        <source>this game needs one number for each of its parameters: %1</source>
        <translation>这个游戏的每个参数都需要一个数：%1</translation>
    </message>
    <message>
        <source>over must return &quot;win&quot;, &quot;loss&quot;, &quot;draw&quot;, &quot;left&quot; or &quot;right&quot;, each written out, or else nil; but it gave %1 (%2)</source>
        <translation>over 必须返回完整写出的 &quot;win&quot;、&quot;loss&quot;、&quot;draw&quot;、&quot;left&quot; 或 &quot;right&quot;，或者 nil；但它返回了 %1（%2）</translation>
    </message>
    <message>
        <source>a lead can be at most %1 points</source>
        <translation>领先最多只能有 %1 分</translation>
    </message>
    <message>
        <source>these moves go round in a cycle: %1; if play may repeat, say cycles = true</source>
        <translation>这些操作构成了循环：%1；如果允许重复，请写 cycles = true</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是%2</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a position in quotes, such as &quot;3,1,4&quot;</source>
        <translation>加引号的局面，如 &quot;3,1,4&quot;</translation>
    </message>
    <message>
        <source>different letters of ASCII, such as &quot;abc&quot;</source>
        <translation>互不相同的 ASCII 字母，如 &quot;abc&quot;</translation>
    </message>
    <message>
        <source>each entry of the returned table needs a key, as in moves = function(n)</source>
        <translation>返回的表中每一项都要有键，如 moves = function(n)</translation>
    </message>
    <message>
        <source>the returned table has no key %1; did you mean %2?</source>
        <translation>返回的表没有 %1 这个键；是想写 %2 吗？</translation>
    </message>
    <message>
        <source>the returned table has no key %1; its keys are: %2</source>
        <translation>返回的表没有 %1 这个键；可用的键有：%2</translation>
    </message>
    <message>
        <source>&quot;counts&quot;, &quot;list&quot;, &quot;multiset&quot;, &quot;word&quot; or &quot;grid&quot;</source>
        <translation>&quot;counts&quot;、&quot;list&quot;、&quot;multiset&quot;、&quot;word&quot; 或 &quot;grid&quot;</translation>
    </message>
    <message>
        <source>a list of up to %1 names in quotes, such as {&quot;lo&quot;, &quot;hi&quot;}</source>
        <translation>最多 %1 个加引号的名字组成的列表，如 {&quot;lo&quot;, &quot;hi&quot;}</translation>
    </message>
    <message>
        <source>true, false, &quot;left&quot; or &quot;right&quot;</source>
        <translation>true、false、&quot;left&quot; 或 &quot;right&quot;</translation>
    </message>
    <message>
        <source>a state has 1 to %1 counts, and each function must name that many</source>
        <translation>状态有 1 到 %1 个数，每个函数都必须写出同样多的参数名</translation>
    </message>
    <message>
        <source>each function must name the list, word or grid, and may name up to %1 counts that go with it</source>
        <translation>每个函数都必须写出列表、单词或网格的名字，其后还可以有最多 %1 个附带的数</translation>
    </message>
    <message>
        <source>the returned table must have either moves, or both left and right</source>
        <translation>返回的表必须有 moves，或者同时有 left 和 right</translation>
    </message>
    <message>
        <source>a script must define either the function moves, or both left and right, and not as local; or else return a table that has them</source>
        <translation>脚本必须定义函数 moves，或同时定义 left 和 right，且不能是 local；或者返回含有它们的表</translation>
    </message>
    <message>
        <source>a game with a score is won on points, so it has no over, misere or cycles</source>
        <translation>计分的游戏按分数定胜负，所以不能有 over、misere 或 cycles</translation>
    </message>
    <message>
        <source>typed says what start takes, but there is no start</source>
        <translation>typed 说明 start 接受什么，但没有 start</translation>
    </message>
    <message>
        <source>start must name what is typed: 1 to %1 counts, or one list, word or grid</source>
        <translation>start 必须写出输入的名字：1 到 %1 个数，或者一个列表、单词或网格</translation>
    </message>
    <message>
        <source>the parameter %1 needs a name of its own; functions read parameters as globals, and do not take them as arguments</source>
        <translation>参数 %1 需要独有的名字；函数把参数当作全局变量读取，而不是作为实参接收</translation>
    </message>
    <message>
        <source>%1 has none of the letters that the script names: %2</source>
        <translation>%1 不含脚本提到的任何字母：%2</translation>
    </message>
    <message>
        <source>the script defines a global moves, left or right, so the table that it returns is not read; to use the table, write local before that function</source>
        <translation>脚本定义了全局的 moves、left 或 right，所以不会读取它返回的表；要使用该表，请在那个函数前写 local</translation>
    </message>
    <message>
        <source>lists count from 1, so the item at [0] is nil</source>
        <translation>列表从 1 数起，所以 [0] 处的元素是 nil</translation>
    </message>
    <message>
        <source>a guess is written in Lua, as the Lua code of a rule is</source>
        <translation>猜想要用 Lua 写，就像规律的 Lua 代码那样</translation>
    </message>
    <message>
        <source>a state is counts, unless the script is a table that says otherwise, as in return { state = &quot;list&quot;, moves = function(a) … end }</source>
        <translation>除非脚本返回另作说明的表，如 return { state = &quot;list&quot;, moves = function(a) … end }，否则状态是若干个数</translation>
    </message>
    <message>
        <source>&quot;counters&quot;, &quot;numbers&quot;, &quot;boxes&quot;, &quot;dots&quot;, or a look for each letter, such as {x = &quot;left&quot;}</source>
        <translation>&quot;counters&quot;、&quot;numbers&quot;、&quot;boxes&quot;、&quot;dots&quot;，或每个字母的外观，如 {x = &quot;left&quot;}</translation>
    </message>
    <message>
        <source>a look is a text of one or two characters, or one of: %1</source>
        <translation>外观是一两个字符的文本，或以下之一：%1</translation>
    </message>
</context>
<context>
    <name>Snort</name>
    <message>
        <source>Snort</source>
        <translation>Snort</translation>
    </message>
    <message>
        <source>You may not colour a vertex that an edge joins to one of the other colour. So each move reserves its neighbours for you.</source>
        <translation>与对方颜色的顶点有边相连的顶点不能涂。因此每次操作都会把相邻的顶点留给自己。</translation>
    </message>
    <message>
        <source>Colour a vertex, which reserves its neighbours for you.</source>
        <translation>给一个顶点涂色，它的相邻顶点就留给自己。</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the search would pass its limit of %1 positions</source>
        <translation>搜索将超出 %1 个局面的上限</translation>
    </message>
    <message>
        <source>play can go on for ever here, so there is no final score</source>
        <translation>这里的对局可能永不结束，所以没有最终得分</translation>
    </message>
    <message>
        <source>a game with a score is won on points, so it has no misère play</source>
        <translation>计分的游戏以分数定胜负，所以没有反常规则</translation>
    </message>
    <message>
        <source>the rules of %1 say who wins the whole game, so it cannot be part of a sum</source>
        <translation>%1 的规则决定整局的胜负，所以它不能作为和的一部分</translation>
    </message>
</context>
<context>
    <name>Staircase</name>
    <message>
        <source>stair %1</source>
        <translation>台阶 %1</translation>
    </message>
    <message>
        <source>Staircase Nim</source>
        <translation>阶梯 Nim</translation>
    </message>
    <message>
        <source>Coins lie on stairs. On your turn, move one or more coins from one stair to the stair below it. Those on stair 0 stay there.</source>
        <translation>硬币放在楼梯上。轮到你时，把一级台阶上的一枚或多枚硬币移到下一级。台阶 0 上的不再移动。</translation>
    </message>
    <message>
        <source>Move any number of coins from one stair to the stair below it.</source>
        <translation>把一级台阶上的任意多枚硬币移到下一级。</translation>
    </message>
    <message>
        <source>Stair %1: move %2 down</source>
        <translation>台阶 %1：下移 %2 枚</translation>
    </message>
    <message>
        <source>Coins on stair 0 are at the bottom, and stay there.</source>
        <translation>台阶 0 上的硬币已在最底层，不再移动。</translation>
    </message>
    <message>
        <source>The Nim on the odd stairs</source>
        <translation>奇数级上的 Nim</translation>
    </message>
    <message>
        <source>Look only at stairs 1, 3, 5 and so on. Each is a heap of Nim: to move coins down from it is to take them from that heap.</source>
        <translation>只看台阶 1、3、5 等。每级都是一个 Nim 堆：把硬币从它移下去，就是从那一堆取子。</translation>
    </message>
    <message>
        <source>The even stairs do not help</source>
        <translation>偶数级没有用</translation>
    </message>
    <message>
        <source>A move from an even stair adds coins to a heap. The other player moves the same coins down once more, and the heaps are as they were.</source>
        <translation>从偶数级移动会给某一堆添加硬币。对手把同样的硬币再下移一次，各堆就恢复原样。</translation>
    </message>
    <message>
        <source>Coins only go down, so that cannot go on for ever. Who wins the Nim wins the game.</source>
        <translation>硬币只会往下走，所以这不能永远持续。谁赢 Nim，谁就赢这个游戏。</translation>
    </message>
    <message>
        <source>stair</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>boxed: the heaps of Nim</source>
        <translation>方框：Nim 的各堆</translation>
    </message>
</context>
<context>
    <name>Stones</name>
    <message>
        <source>A funny stone game</source>
        <translation>有趣的石子游戏</translation>
    </message>
    <message>
        <source>Piles of stones stand in a row, numbered from 0.</source>
        <translation>若干堆石子排成一排，从 0 开始编号。</translation>
    </message>
    <message>
        <source>On your turn, take one stone from a pile, and put two new stones into piles to its right. Both may go into the same pile.</source>
        <translation>轮到你时，从一堆中取走一颗石子，再向它右边的石堆放入两颗新石子。两颗可以放入同一堆。</translation>
    </message>
    <message>
        <source>Both players have the same moves. Who cannot move loses: that happens when every stone is in the last pile.</source>
        <translation>双方可做的操作相同。无法操作者输，此时所有石子都在最后一堆。</translation>
    </message>
    <message>
        <source>Pile %1 → twice into pile %2</source>
        <translation>石堆 %1 → 两颗都放入石堆 %2</translation>
    </message>
    <message>
        <source>Pile %1 → piles %2 and %3</source>
        <translation>石堆 %1 → 石堆 %2 和 %3</translation>
    </message>
    <message>
        <source>No stone ever affects another, so each is a game of its own, and the row is their sum.</source>
        <translation>石子之间互不影响，所以每颗石子都是独立的游戏，整排就是它们的和。</translation>
    </message>
    <message>
        <source>Pile %1 is empty, so there is no stone to take.</source>
        <translation>石堆 %1 是空的，没有石子可取。</translation>
    </message>
    <message>
        <source>A stone in the last pile cannot move: there is no pile to its right.</source>
        <translation>最后一堆的石子无法操作：它右边没有石堆。</translation>
    </message>
    <message>
        <source>Both new stones must go into piles to the right of pile %1, in the same row.</source>
        <translation>两颗新石子都必须放入同一排中石堆 %1 右边的石堆。</translation>
    </message>
    <message>
        <source>A stone&apos;s game depends only on how many piles lie to its right. Pile %1 has %2 there.</source>
        <translation>一颗石子的游戏只取决于它右边有几堆。石堆 %1 的右边有 %2 堆。</translation>
    </message>
    <message>
        <source>Take one stone from a pile, and put two new stones into piles to its right.</source>
        <translation>从一堆中取走一颗石子，再向它右边的石堆放入两颗新石子。</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>the cells of this strip count from 1</source>
        <translation>这条纸带的格子从 1 数起</translation>
    </message>
    <message>
        <source>cell %1 has a coin already, and holds only one</source>
        <translation>格 %1 已有硬币，且只能放一枚</translation>
    </message>
    <message>
        <source>a strip needs at least one coin</source>
        <translation>纸带上至少要有一枚硬币</translation>
    </message>
    <message>
        <source>Cell %1 to cell %2</source>
        <translation>格 %1 到格 %2</translation>
    </message>
    <message>
        <source>There is no coin on cell %1.</source>
        <translation>格 %1 上没有硬币。</translation>
    </message>
    <message>
        <source>A coin must move to the left, and stay on the strip.</source>
        <translation>硬币必须向左移动，并留在纸带上。</translation>
    </message>
    <message>
        <source>A coin cannot pass another coin, or land on one.</source>
        <translation>硬币不能越过别的硬币，也不能落在上面。</translation>
    </message>
    <message>
        <source>The silver dollar game</source>
        <translation>银元游戏</translation>
    </message>
    <message>
        <source>Coins lie on a strip of cells. On your turn, slide one coin to the left, as far as you like. It cannot pass another coin, land on one, or leave the strip.</source>
        <translation>硬币放在一条分格的纸带上。轮到你时，把一枚硬币向左滑动任意远。它不能越过别的硬币、落在别的硬币上，或离开纸带。</translation>
    </message>
    <message>
        <source>Slide one coin to the left, without reaching another.</source>
        <translation>把一枚硬币向左滑动，不能碰到别的硬币。</translation>
    </message>
    <message>
        <source>gap before %1</source>
        <translation>%1 前的间隔</translation>
    </message>
    <message>
        <source>The Nim of the gaps</source>
        <translation>间隔构成的 Nim</translation>
    </message>
    <message>
        <source>Pair the coins up, starting from the right. The empty cells within a pair are a heap of Nim: to slide its right coin is to take from that heap.</source>
        <translation>从右边起把硬币两两配对。一对之间的空格是一个 Nim 堆：滑动右边的硬币，就是从那一堆取子。</translation>
    </message>
    <message>
        <source>The first coin is left over. Its heap is all the cells before it.</source>
        <translation>第一枚硬币落单。它的堆是它前面的所有格。</translation>
    </message>
    <message>
        <source>Widening does not help</source>
        <translation>拉开间隔没有用</translation>
    </message>
    <message>
        <source>To slide the left coin of a pair adds to its heap. The other player slides the right coin just as far, and the heaps are as they were.</source>
        <translation>滑动一对中左边的硬币会使那一堆变大。对手把右边的硬币滑动同样远，各堆就恢复原样。</translation>
    </message>
    <message>
        <source>Coins only go left, so that cannot go on for ever. Who wins the Nim wins the game.</source>
        <translation>硬币只会往左走，所以这不能永远持续。谁赢 Nim，谁就赢这个游戏。</translation>
    </message>
    <message>
        <source>boxed: the cells that count</source>
        <translation>方框：起作用的格</translation>
    </message>
    <message>
        <source>left coin</source>
        <translation>左硬币</translation>
    </message>
    <message>
        <source>right coin</source>
        <translation>右硬币</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Nimble</translation>
    </message>
    <message>
        <source>Coins lie on a strip of cells, which count from 0. On your turn, move one coin to any cell on its left. It may jump over other coins, and share a cell with them.</source>
        <translation>硬币放在一条从 0 数起的分格纸带上。轮到你时，把一枚硬币移到它左边的任意一格。可以跳过别的硬币，也可以与它们同格。</translation>
    </message>
    <message>
        <source>Move one coin to any cell on its left.</source>
        <translation>把一枚硬币移到它左边的任意一格。</translation>
    </message>
    <message>
        <source>coin on %1</source>
        <translation>%1 上的硬币</translation>
    </message>
    <message>
        <source>Each coin is a heap</source>
        <translation>每枚硬币是一堆</translation>
    </message>
    <message>
        <source>A coin on cell 5 can go to any of the cells 0 to 4, just as a heap of 5 can be left with any of those sizes.</source>
        <translation>格 5 上的硬币可以走到格 0 至 4 中的任意一格，正如 5 枚的一堆可以取成其中任意一种大小。</translation>
    </message>
    <message>
        <source>No coin is in another&apos;s way, so this is Nim, with one heap for each coin.</source>
        <translation>硬币互不妨碍，所以这就是 Nim，每枚硬币对应一堆。</translation>
    </message>
    <message>
        <source>boxed: the cells that each coin can go to</source>
        <translation>方框：每枚硬币能到的格</translation>
    </message>
</context>
<context>
    <name>Subtraction</name>
    <message>
        <source>Subtraction game %1</source>
        <translation>减法游戏 %1</translation>
    </message>
    <message>
        <source>On your turn, take counters from one heap. The amount must be one of: %1.</source>
        <translation>轮到你时，从一堆中取走棋子。数量必须是下列之一：%1。</translation>
    </message>
    <message>
        <source>Subtraction game</source>
        <translation>减法游戏</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>可取的数量</translation>
    </message>
    <message>
        <source>Subtract a square</source>
        <translation>取平方数</translation>
    </message>
    <message>
        <source>On your turn, take a square number of counters from one heap: 1, 4, 9, 16, …</source>
        <translation>轮到你时，从一堆中取走平方数个棋子：1、4、9、16……</translation>
    </message>
    <message>
        <source>Take 1, 4, 9, 16 or another square number of counters from one heap.</source>
        <translation>从一堆中取走 1、4、9、16 等平方数个棋子。</translation>
    </message>
    <message>
        <source>Take counters from one heap, in one of these amounts: %1.</source>
        <translation>从一堆中取走棋子，数量须为以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>this table runs from %1 to %2</source>
        <translation>此表格的范围是 %1 到 %2</translation>
    </message>
    <message>
        <source>the range starts at %1, after its end at %2</source>
        <translation>范围的起点 %1 在终点 %2 之后</translation>
    </message>
    <message>
        <source>a table can end at most %1 rows after its start</source>
        <translation>表格的终点最多在起点之后 %1 行</translation>
    </message>
    <message>
        <source>the table holds no counts</source>
        <translation>表格中没有数量</translation>
    </message>
    <message>
        <source>the headers do not line up with the columns</source>
        <translation>表头与各列没有对齐</translation>
    </message>
    <message>
        <source>this is a table of coins</source>
        <translation>这是硬币表格</translation>
    </message>
    <message>
        <source>an earlier header names the same thing</source>
        <translation>前面已有含义相同的表头</translation>
    </message>
    <message>
        <source>the headers must name a gold and a silver column, or be left out</source>
        <translation>表头必须标明金币列和银币列，否则请省略表头</translation>
    </message>
    <message>
        <source>there are more than two columns; head them &quot;gold&quot; and &quot;silver&quot;</source>
        <translation>列数超过两列；请用“gold”和“silver”作表头</translation>
    </message>
    <message>
        <source>the counts must be one row, or one column headed &quot;count&quot;</source>
        <translation>数量必须排成一行，或排成以“count”为表头的一列</translation>
    </message>
    <message>
        <source>coins need two columns, gold and silver</source>
        <translation>硬币需要金币和银币两列</translation>
    </message>
    <message>
        <source>this looks like a total, which is no part of the position; remove it</source>
        <translation>这像是合计，不属于局面；请将其删除</translation>
    </message>
    <message>
        <source>this number has no header; is a count split in two?</source>
        <translation>这个数没有表头；是否有数量被拆成了两半？</translation>
    </message>
    <message>
        <source>expected the number %1 here; is a row missing, out of order, or a total?</source>
        <translation>此处应为编号 %1；是否有缺行、顺序错误或合计行？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or thousands; write it in plain digits</source>
        <translation>“%1”可能含小数点或千位分隔符；请只用数字书写</translation>
    </message>
    <message>
        <source>the empty row before line %1 was skipped; write 0 there if it is a pile</source>
        <translation>已跳过第 %1 行之前的空行；若它代表一堆，请在该处写 0</translation>
    </message>
    <message>
        <source>both rows were read as values; if the first is n, start them with &quot;n&quot; and &quot;value&quot;</source>
        <translation>两行都被当作值读入；若第一行是 n，请在两行开头分别写上“n”和“value”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 was taken for a title</source>
        <translation>第 %2 行的“%1”已被视为标题</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one count or several; put a space after each comma between counts, or leave out the thousands separators</source>
        <translation>“%1”可能是一个数量，也可能是多个；请在分隔数量的逗号后加空格，或去掉千位分隔符</translation>
    </message>
    <message>
        <source>cell %1: %2</source>
        <translation>单元格 %1：%2</translation>
    </message>
    <message>
        <source>it is empty; write 0 if there is nothing there</source>
        <translation>内容为空；若该处没有东西，请写 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have been rounded by a spreadsheet; format the column as text, and write every digit</source>
        <translation>“%1”可能已被电子表格舍入；请将该列设为文本格式，并写出每一位数字</translation>
    </message>
    <message>
        <source>a position of this game is not a table of counts</source>
        <translation>这个游戏的局面不是一张数量表</translation>
    </message>
    <message>
        <source>a summary needs numbers, and the value at %1 is not one</source>
        <translation>汇总需要数，而 %1 处的值不是数</translation>
    </message>
    <message>
        <source>this needs a game whose state is one count, which %1 is not</source>
        <translation>这需要状态只有一个数量的游戏，而 %1 不是</translation>
    </message>
    <message>
        <source>the empty cell %1 was skipped; fill it if a value belongs there</source>
        <translation>已跳过空单元格 %1；若该处应有值，请填上</translation>
    </message>
    <message>
        <source>empty cells were skipped: %1; write 0 in any that is a pile</source>
        <translation>已跳过空单元格：%1；若其中有代表一堆的，请写 0</translation>
    </message>
    <message>
        <source>the empty row before line %1 was skipped; fill it if a value belongs there</source>
        <translation>已跳过第 %1 行之前的空行；若该处应有值，请填上</translation>
    </message>
    <message>
        <source>it is not clear which columns to read; head them &quot;n&quot; and &quot;value&quot;</source>
        <translation>无法确定该读哪几列；请给它们加上表头“n”和“value”</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
</context>
<context>
    <name>TakeAway</name>
    <message>
        <source>With one counter, the player to move must take it, and loses. Call that a P-position: the Previous player wins.</source>
        <translation>只剩一枚时，轮到的人必须取走它而输掉。这叫 P 局面：上一位 (Previous) 玩家获胜。</translation>
    </message>
    <message>
        <source>With no counters, the player to move loses. Call that a P-position: the Previous player wins.</source>
        <translation>没有棋子时，轮到的人输。这叫 P 局面：上一位 (Previous) 玩家获胜。</translation>
    </message>
    <message>
        <source>The P-positions are one more than a multiple of %1. No move gets from one to another, but any larger heap between them has a move to one.</source>
        <translation>P 局面是比 %1 的倍数多一的数。没有操作能从一个走到另一个，但介于其间的堆都能走到其中之一。</translation>
    </message>
    <message>
        <source>The P-positions are the multiples of %1. No move gets from one to another, but from any other heap you can take the remainder.</source>
        <translation>P 局面是 %1 的倍数。没有操作能从一个走到另一个，但在其他任何堆都可以取走余数。</translation>
    </message>
    <message>
        <source>%1 divided by %2 leaves %3, so it is a P-position. %4 is to move, and loses.</source>
        <translation>%1 除以 %2 余 %3，所以是 P 局面。轮到 %4，%4 输。</translation>
    </message>
    <message>
        <source>%1 divided by %2 leaves %3, so it is an N-position. %4 is to move, and wins.</source>
        <translation>%1 除以 %2 余 %3，所以是 N 局面。轮到 %4，%4 获胜。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>倒推</translation>
    </message>
    <message>
        <source>A heap with a move to a P-position is an N-position: the Next player wins. A heap whose moves all lead to N-positions is a P-position.</source>
        <translation>能走到 P 局面的堆是 N 局面：下一位 (Next) 玩家获胜。所有操作都通向 N 局面的堆是 P 局面。</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>That leaves %1, a P-position.</source>
        <translation>剩下 %1，是 P 局面。</translation>
    </message>
    <message>
        <source>That leaves %1, an N-position.</source>
        <translation>剩下 %1，是 N 局面。</translation>
    </message>
</context>
<context>
    <name>Toads</name>
    <message>
        <source>Toads and Frogs</source>
        <translation>蟾蜍与青蛙</translation>
    </message>
    <message>
        <source>Alice (Left) has the toads, which face right. Bob (Right) has the frogs, which face left.</source>
        <translation>Alice（左方）执蟾蜍，面朝右。Bob（右方）执青蛙，面朝左。</translation>
    </message>
    <message>
        <source>On your turn, move one of yours forward onto an empty square: the next one, or the one beyond a single opponent. Nothing is captured, and nobody leaves their row.</source>
        <translation>轮到你时，把自己的一只向前移到空格：紧邻的一格，或越过对方一只之后的一格。不吃子，也不离开本行。</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 走到 %2</translation>
    </message>
    <message>
        <source>%1 jumps to %2</source>
        <translation>%1 跳到 %2</translation>
    </message>
    <message>
        <source>%1 must move a toad right: one step, or over one frog, to an empty square.</source>
        <translation>%1 必须把蟾蜍向右移到空格：走一步，或越过一只青蛙。</translation>
    </message>
    <message>
        <source>%1 must move a frog left: one step, or over one toad, to an empty square.</source>
        <translation>%1 必须把青蛙向左移到空格：走一步，或越过一只蟾蜍。</translation>
    </message>
    <message>
        <source>Toads %1, frogs %2, with n squares between</source>
        <translation>%1 只蟾蜍、%2 只青蛙，中间隔 n 格</translation>
    </message>
    <message>
        <source>Alice&apos;s toads go right and Bob&apos;s frogs go left, by a step or by a jump over one opponent.</source>
        <translation>Alice 的蟾蜍向右，Bob 的青蛙向左，每次走一步或跳过对方的一只。</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message>
        <source>Tokens on a graph</source>
        <translation>图上的棋子</translation>
    </message>
    <message>
        <source>On your turn, slide one token along an arrow. Tokens may share a vertex.</source>
        <translation>轮到你时，沿箭头移动一枚棋子。多枚棋子可以在同一个顶点上。</translation>
    </message>
    <message>
        <source>Arrows may form a cycle. If neither player can force a win, play goes on for ever, and that is a draw.</source>
        <translation>箭头可以构成圈。如果双方都无法必胜，对局将永不结束，即为和局。</translation>
    </message>
    <message>
        <source>Slide one token along an arrow.</source>
        <translation>沿箭头移动一枚棋子。</translation>
    </message>
    <message>
        <source>Slide from %1 to %2</source>
        <translation>从 %1 移到 %2</translation>
    </message>
    <message>
        <source>There is no token on %1.</source>
        <translation>%1 上没有棋子。</translation>
    </message>
    <message>
        <source>No arrow leads from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的有向边。</translation>
    </message>
    <message>
        <source>SG value; ∞ has none</source>
        <translation>SG 值（∞ 表示没有）</translation>
    </message>
</context>
<context>
    <name>Topple</name>
    <message>
        <source>Toppling Dominoes</source>
        <translation>推骨牌</translation>
    </message>
    <message>
        <source>On your turn, topple one domino to the left or to the right. It knocks down every domino on that side of it, up to a gap, and they all leave the game.</source>
        <translation>轮到你时，把一张骨牌向左或向右推倒。那一侧直到空隙为止的骨牌都会倒下，并全部离开游戏。</translation>
    </message>
    <message>
        <source>Alice (Left) topples blue dominoes, written L, which have round pips. Bob (Right) topples red ones, written R, which have square pips. Either may topple a green one, written G, which has a pip of each kind.</source>
        <translation>Alice（左方）推带圆点的蓝色骨牌，写作 L。Bob（右方）推带方点的红色骨牌，写作 R。绿色骨牌写作 G，两种点各有一个，双方都可以推。</translation>
    </message>
    <message>
        <source>Topple a domino, and all on one side of it: Alice a blue or green one, and Bob a red or green one.</source>
        <translation>推倒一张骨牌及其一侧的所有骨牌：Alice 推蓝色或绿色的，Bob 推红色或绿色的。</translation>
    </message>
    <message>
        <source>Topple %1 to the left</source>
        <translation>把 %1 向左推倒</translation>
    </message>
    <message>
        <source>Topple %1 to the right</source>
        <translation>把 %1 向右推倒</translation>
    </message>
    <message>
        <source>%1 may topple only blue or green dominoes here.</source>
        <translation>%1 在这里只能推蓝色或绿色的骨牌。</translation>
    </message>
    <message>
        <source>%1 may topple only red or green dominoes here.</source>
        <translation>%1 在这里只能推红色或绿色的骨牌。</translation>
    </message>
    <message>
        <source>This row, repeated and cut off after n places</source>
        <translation>把这一排重复后截取前 n 个位置</translation>
    </message>
</context>
<context>
    <name>Turning</name>
    <message>
        <source>The rightmost coin that you turn must go from heads (H) to tails (T). The others may go either way.</source>
        <translation>所翻的最右一枚硬币必须从正面（H）翻到反面（T）。其余的不限方向。</translation>
    </message>
    <message>
        <source>Turn coin %1</source>
        <translation>翻硬币 %1</translation>
    </message>
    <message>
        <source>Turn coins %1 to %2</source>
        <translation>翻硬币 %1 到 %2</translation>
    </message>
    <message>
        <source>Turn coins %1 and %2</source>
        <translation>翻硬币 %1 和 %2</translation>
    </message>
    <message>
        <source>Turn coins %1, %2 and %3</source>
        <translation>翻硬币 %1、%2 和 %3</translation>
    </message>
    <message>
        <source>H for heads or T for tails</source>
        <translation>表示正面的 H 或表示反面的 T</translation>
    </message>
    <message>
        <source>Turning a coin to tails is as good as adding a second head there, because two equal games cancel. So each head is a game of its own.</source>
        <translation>把硬币翻到反面，相当于在那里再添一个正面，因为两个相同的游戏互相抵消。所以每个正面都是一个独立的游戏。</translation>
    </message>
    <message>
        <source>Take a head at coin %1 as the example.</source>
        <translation>以硬币 %1 处的正面为例。</translation>
    </message>
    <message>
        <source>The rightmost coin that you turn must show heads.</source>
        <translation>所翻的最右一枚硬币必须是正面。</translation>
    </message>
    <message>
        <source>Turning Turtles</source>
        <translation>翻乌龟</translation>
    </message>
    <message>
        <source>On your turn, turn over one coin or two.</source>
        <translation>轮到你时，翻一枚或两枚硬币。</translation>
    </message>
    <message>
        <source>Mock Turtles</source>
        <translation>假海龟</translation>
    </message>
    <message>
        <source>On your turn, turn over one, two or three coins.</source>
        <translation>轮到你时，翻一枚、两枚或三枚硬币。</translation>
    </message>
    <message>
        <source>The ruler game</source>
        <translation>尺子游戏</translation>
    </message>
    <message>
        <source>On your turn, turn over one coin, or any run of neighbouring coins.</source>
        <translation>轮到你时，翻一枚硬币，或任意一段连续的硬币。</translation>
    </message>
    <message>
        <source>Turn over one coin or two, of which the rightmost goes from heads to tails.</source>
        <translation>翻一枚或两枚硬币，其中最右的一枚须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn over up to three coins, of which the rightmost goes from heads to tails.</source>
        <translation>最多翻三枚硬币，其中最右的一枚须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn over a run of neighbouring coins, of which the rightmost goes from heads to tails.</source>
        <translation>翻一段连续的硬币，其中最右的一枚须从正面翻到反面。</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message>
        <source>A whole number n is n spare moves for Alice (Left), or for Bob (Right) if it is negative.</source>
        <translation>整数 n 表示 Alice（左方）有 n 步富余；若为负数，则富余的步数归 Bob（右方）。</translation>
    </message>
    <message>
        <source>In a fraction such as 3/8, Alice may subtract one unit of the denominator, here 1/8, and Bob may add one.</source>
        <translation>对于 3/8 这样的分数，Alice 可以减去一个分数单位（此处为 1/8），Bob 可以加上一个。</translation>
    </message>
    <message>
        <source>A nimber ∗n is a Nim heap: either player may change it to any smaller nimber. A number with a nimber attached stays as it is until the nimber is gone.</source>
        <translation>Nim 数 ∗n 就是一个 Nim 堆：双方都可将它变为任一更小的 Nim 数。带有 Nim 数的数，在 Nim 数消失前保持不变。</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>从 %1 走到 %2</translation>
    </message>
    <message>
        <source>%1 has no move in %2.</source>
        <translation>%1 在 %2 中无法操作。</translation>
    </message>
    <message>
        <source>The new nimber must be smaller than %1.</source>
        <translation>新的 Nim 数必须小于 %1。</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>In {A, B | C}, Alice may move to A or B, and Bob to C. ±A is {A | −A}, and ↑ is {0 | ∗}. A value is played in its canonical form, the simplest that it has.</source>
        <translation>在 {A, B | C} 中，Alice 可以走到 A 或 B，Bob 可以走到 C。±A 即 {A | −A}，↑ 即 {0 | ∗}。值按其规范形式（最简形式）对局。</translation>
    </message>
    <message>
        <source>In {A | B}, Alice may move to A, and Bob to B.</source>
        <translation>在 {A | B} 中，Alice 可以走到 A，Bob 可以走到 B。</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Alice (Left) wins, whoever starts</source>
        <translation>无论谁先手，Alice（左方）获胜</translation>
    </message>
    <message>
        <source>Bob (Right) wins, whoever starts</source>
        <translation>无论谁先手，Bob（右方）获胜</translation>
    </message>
    <message>
        <source>The player to move wins</source>
        <translation>先手必胜</translation>
    </message>
    <message>
        <source>The player to move loses</source>
        <translation>先手必败</translation>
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
        <translation>双方的操作相同。%1</translation>
    </message>
    <message>
        <source>Who cannot move loses.</source>
        <translation>无法操作者输。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. Who cannot move in any of them loses.</source>
        <translation>轮到你时，任选一个游戏进行操作。在所有游戏中都无法操作者输。</translation>
    </message>
    <message>
        <source>Best play can end in a draw</source>
        <translation>双方最优时可能和局</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>This position has no value to copy.</source>
        <translation>这个局面没有可复制的值。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>The larger total wins.</source>
        <translation>总分高者获胜。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. Play ends when the player to move cannot, and the larger total wins.</source>
        <translation>轮到你时，在任意一个游戏中操作。轮到的一方无法操作时对局结束，总分高者获胜。</translation>
    </message>
    <message>
        <source>%1 Endless play is a draw.</source>
        <translation>%1永不结束则为和局。</translation>
    </message>
    <message>
        <source>Misère play: who cannot move wins.</source>
        <translation>反常规则：无法操作者获胜。</translation>
    </message>
    <message>
        <source>On your turn, move in any one of the games. This is misère play, so who cannot move in any of them wins.</source>
        <translation>轮到你时，在任意一个游戏中操作。按反常规则，在所有游戏中都无法操作者获胜。</translation>
    </message>
    <message>
        <source>A draw, whoever starts</source>
        <translation>无论谁先手都是和局</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts; else a draw</source>
        <translation>%2 先手则 %1 获胜，否则为和局</translation>
    </message>
    <message>
        <source>only positions under normal play, with no score, can be compared</source>
        <translation>只有正常规则下不计分的局面才能比较</translation>
    </message>
    <message>
        <source>The game&apos;s own rules say who wins.</source>
        <translation>谁获胜由游戏自己的规则决定。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A bag is a number</source>
        <translation>一袋就是一个数</translation>
    </message>
    <message>
        <source>Its minus sign swaps the players, and so the sign of every value.</source>
        <translation>它的负号使双方互换角色，因此每个值都变号。</translation>
    </message>
    <message>
        <source>Each player&apos;s best option</source>
        <translation>双方的最佳选项</translation>
    </message>
    <message>
        <source>In %1, Alice wants a high value. The highest that she can move to is %2.</source>
        <translation>在%1 中，Alice 希望值越大越好。她能走到的最大值是 %2。</translation>
    </message>
    <message>
        <source>Alice has no move in %1.</source>
        <translation>Alice 在%1 中无法操作。</translation>
    </message>
    <message>
        <source>Bob wants a low one. The lowest that he can move to is %1.</source>
        <translation>Bob 希望值越小越好。他能走到的最小值是 %1。</translation>
    </message>
    <message>
        <source>Bob has no move in it.</source>
        <translation>Bob 在其中无法操作。</translation>
    </message>
    <message>
        <source>The simplest number</source>
        <translation>最简数</translation>
    </message>
    <message>
        <source>The value of %1 is the simplest number above Alice&apos;s options and below Bob&apos;s: %2.</source>
        <translation>%1 的值是 %2，即大于 Alice 的所有选项且小于 Bob 的所有选项的最简数。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其余 %1 个</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>The exact sum</source>
        <translation>精确的和</translation>
    </message>
    <message>
        <source>Numbers add as usual.</source>
        <translation>数按通常的方式相加。</translation>
    </message>
    <message>
        <source>A stone is a game</source>
        <translation>一颗石子就是一个游戏</translation>
    </message>
    <message>
        <source>A heap is a game</source>
        <translation>一堆就是一个游戏</translation>
    </message>
    <message>
        <source>a stone in %1</source>
        <translation>%1 中的一颗石子</translation>
    </message>
    <message>
        <source>The mex is the first gap</source>
        <translation>mex 就是第一个空缺</translation>
    </message>
    <message>
        <source>The options of %1 have every SG value below %2, and not %2 itself. So its SG value is %2.</source>
        <translation>对于%1，各选项的 SG 值取遍小于 %2 的所有值，但不含 %2，所以它的 SG 值为 %2。</translation>
    </message>
    <message>
        <source>Each move of %1 leaves two stones, worth the xor of their SG values.</source>
        <translation>对于%1，每种操作都留下两颗石子，其值为两者 SG 值的 Nim 和。</translation>
    </message>
    <message>
        <source>The first value that no option has, the mex, is %1. That is its SG value.</source>
        <translation>所有选项都取不到的最小值（即 mex）是 %1，这就是它的 SG 值。</translation>
    </message>
    <message>
        <source>Pairs cancel</source>
        <translation>成对抵消</translation>
    </message>
    <message>
        <source>Two stones in one pile cancel: whatever one player does with the first, the other copies with the second.</source>
        <translation>同一堆中的两颗石子相互抵消：一方对第一颗做什么，另一方就对第二颗照做。</translation>
    </message>
    <message>
        <source>Every pile is even, so nothing is left.</source>
        <translation>每堆都是偶数颗，所以全部抵消。</translation>
    </message>
    <message>
        <source>So only the odd piles count, with one stone each.</source>
        <translation>所以只需考虑奇数颗的石堆，每堆算一颗。</translation>
    </message>
    <message>
        <source>nim-sum</source>
        <translation>Nim 和</translation>
    </message>
    <message>
        <source>The nim-sum</source>
        <translation>Nim 和</translation>
    </message>
    <message>
        <source>SG values add in binary, without carrying: a column gives 1 if it has an odd number of ones.</source>
        <translation>SG 值按二进制作不进位加法：某一列有奇数个 1，该列就得 1。</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>谁获胜</translation>
    </message>
    <message>
        <source>The sum %1 is above 0, so Alice wins, whoever starts.</source>
        <translation>总和 %1 大于 0，所以无论谁先手，都是 Alice 获胜。</translation>
    </message>
    <message>
        <source>The sum %1 is below 0, so Bob wins, whoever starts.</source>
        <translation>总和 %1 小于 0，所以无论谁先手，都是 Bob 获胜。</translation>
    </message>
    <message>
        <source>The nimber %1 does not change that: any number but 0 outweighs every nimber.</source>
        <translation>Nim 数 %1 不改变结果：任何非零的数都压过所有 Nim 数。</translation>
    </message>
    <message>
        <source>The numbers add up to 0, so they favour neither player.</source>
        <translation>各数之和为 0，不偏向任何一方。</translation>
    </message>
    <message>
        <source>The nim-sum %1 is not 0, so some move makes it 0. %2 is to move, and wins.</source>
        <translation>Nim 和 %1 不为 0，所以存在使它变为 0 的操作。轮到 %2，因而获胜。</translation>
    </message>
    <message>
        <source>%1 is to move but has no move, and so loses.</source>
        <translation>轮到 %1，但已无法操作，因而落败。</translation>
    </message>
    <message>
        <source>The value is 0, and every move spoils that. %1 is to move, and loses.</source>
        <translation>值为 0，而任何操作都会打破这一点。轮到 %1，因而落败。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>操作前</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>取自%1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>放入%1</translation>
    </message>
    <message>
        <source>%1 was</source>
        <translation>%1 原为</translation>
    </message>
    <message>
        <source>it becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>after</source>
        <translation>操作后</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>That gives away %1, and leaves %2.</source>
        <translation>这一步让出 %1，剩下 %2。</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>此操作</translation>
    </message>
    <message>
        <source>The sum still favours %1.</source>
        <translation>总和仍对 %1 有利。</translation>
    </message>
    <message>
        <source>%1 refutes it with “%2”, which leaves %3.</source>
        <translation>%1 以“%2”反击，留下 %3。</translation>
    </message>
    <message>
        <source>It cannot be played here: %1.</source>
        <translation>此处无法这样操作：%1。</translation>
    </message>
    <message>
        <source>Why this move loses</source>
        <translation>此操作为何会输</translation>
    </message>
    <message>
        <source>A winning move</source>
        <translation>一种必胜操作</translation>
    </message>
    <message>
        <source>Even the best try loses</source>
        <translation>最好的尝试也会输</translation>
    </message>
    <message>
        <source>A move changes one heap and leaves the others alone, so each heap is a game of its own.</source>
        <translation>每次操作只改变一堆，不影响其他堆，所以每堆都是独立的游戏。</translation>
    </message>
    <message>
        <source>Take heap %1 as the example.</source>
        <translation>以堆 %1 为例。</translation>
    </message>
    <message>
        <source>Simplest means the whole number nearest 0, or else the fraction with the smallest denominator among 2, 4, 8, …</source>
        <translation>“最简”指最接近 0 的整数；若没有整数，则指分母在 2、4、8、… 中最小的分数。</translation>
    </message>
    <message>
        <source>A head is a game</source>
        <translation>一个正面就是一个游戏</translation>
    </message>
    <message>
        <source>a head at %1</source>
        <translation>%1 处的正面</translation>
    </message>
    <message>
        <source>Cold pairs</source>
        <translation>必败数对</translation>
    </message>
    <message>
        <source>Each move from %1 leads to an option with an SG value of its own.</source>
        <translation>对于%1，每种操作都得到一个选项，每个选项都有自己的 SG 值。</translation>
    </message>
    <message>
        <source>An option of two heaps is worth the xor of their SG values.</source>
        <translation>由两堆组成的选项，其值是两堆 SG 值的 Nim 和。</translation>
    </message>
    <message>
        <source>Its SG value is too far out to compute, but it is not 0. %1 is to move, and wins.</source>
        <translation>局面太大，无法算出 SG 值，但它不是 0。轮到 %1，因而获胜。</translation>
    </message>
    <message>
        <source>the turned coins</source>
        <translation>所翻的硬币</translation>
    </message>
    <message>
        <source>That leaves a cold pair.</source>
        <translation>留下的是必败数对。</translation>
    </message>
    <message>
        <source>That leaves a pair that is not cold.</source>
        <translation>留下的不是必败数对。</translation>
    </message>
    <message>
        <source>The canonical form</source>
        <translation>规范形式</translation>
    </message>
    <message>
        <source>It has too many options to list. Together they give %1.</source>
        <translation>它的选项太多，无法一一列出。由这些选项得到的值是 %1。</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>These are the values that each player can move %1 to, each listed once.</source>
        <translation>在%1 中，双方各自一步能走到的值如下，每个值只列一次。</translation>
    </message>
    <message>
        <source>%1 never needs %2, because %3 is at least as good for %1.</source>
        <translation>%1 永远不需要 %2，因为 %3 对 %1 至少同样好。</translation>
    </message>
    <message>
        <source>Dominated options</source>
        <translation>被支配的选项</translation>
    </message>
    <message>
        <source>If %1 moves to %2, %3 answers with %4, and is at least as well off as before.</source>
        <translation>如果 %1 走到 %2，%3 就以 %4 应对，处境至少和原来一样好。</translation>
    </message>
    <message>
        <source>A reversible option</source>
        <translation>可逆选项</translation>
    </message>
    <message>
        <source>%1 has no move from there, so the option simply goes.</source>
        <translation>%1 从那里无法操作，所以这个选项直接去掉。</translation>
    </message>
    <message>
        <source>So the option is bypassed: it gives way to those that %1 has from there.</source>
        <translation>于是绕过这个选项：用 %1 从那里出发的选项取代它。</translation>
    </message>
    <message>
        <source>A number fits if no option of Alice&apos;s is at least it, and none of Bob&apos;s is at most it. The value is the simplest number that fits: %1.</source>
        <translation>若 Alice 没有大于或等于某数的选项，Bob 也没有小于或等于它的选项，就称这个数合适。游戏的值是合适的数中的最简数：%1。</translation>
    </message>
    <message>
        <source>No option is dominated or reversible now. What is left is written %1.</source>
        <translation>现在没有被支配或可逆的选项了。剩下的写作 %1。</translation>
    </message>
    <message>
        <source>More steps of the same two kinds leave these options, written %1.</source>
        <translation>继续做这两种化简，剩下这些选项，写作 %1。</translation>
    </message>
    <message>
        <source>Games add up to a game, which has a canonical form of its own.</source>
        <translation>游戏之和仍是游戏，也有自己的规范形式。</translation>
    </message>
    <message>
        <source>Whoever starts, best play stops at the number %1.</source>
        <translation>无论谁先手，最优对局都停在数 %1。</translation>
    </message>
    <message>
        <source>Best play stops at the number %1 if Alice starts, and at %2 if Bob does.</source>
        <translation>Alice 先手时最优对局停在数 %1，Bob 先手时停在 %2。</translation>
    </message>
    <message>
        <source>So the sum is above 0, and Alice wins, whoever starts.</source>
        <translation>所以总和大于 0，无论谁先手，都是 Alice 获胜。</translation>
    </message>
    <message>
        <source>So the sum is below 0, and Bob wins, whoever starts.</source>
        <translation>所以总和小于 0，无论谁先手，都是 Bob 获胜。</translation>
    </message>
    <message>
        <source>So the sum is confused with 0: whoever starts wins, and that is %1.</source>
        <translation>所以总和与 0 不可比较：先手获胜，也就是 %1。</translation>
    </message>
    <message>
        <source>A game and its options</source>
        <translation>游戏及其选项</translation>
    </message>
    <message>
        <source>This game is a number</source>
        <translation>这个游戏是一个数</translation>
    </message>
    <message>
        <source>The sum is the nimber %1, which the player to move can bring to 0. %2 is to move, and wins.</source>
        <translation>总和是 Nim 数 %1，先手可以把它变成 0。轮到 %2，因而获胜。</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>操作后剩下 %1。</translation>
    </message>
    <message>
        <source>%1 never needs an option that is struck out, because another is at least as good.</source>
        <translation>%1 永远不需要被划掉的选项，因为另有一个至少同样好。</translation>
    </message>
    <message>
        <source>If %1 starts, it is %2&apos;s turn when play reaches 0, so %2 loses.</source>
        <translation>若 %1 先手，对局到达 0 时轮到 %2，所以 %2 输。</translation>
    </message>
    <message>
        <source>Write the heaps&apos; sizes in binary, and add them without carrying: a column gives 1 if it has an odd number of ones.</source>
        <translation>把各堆的大小写成二进制，作不进位加法：某一列有奇数个 1，该列就得 1。</translation>
    </message>
    <message>
        <source>Always move to 0</source>
        <translation>总是走到 0</translation>
    </message>
    <message>
        <source>From the nim-sum 0, a move changes one row, and so spoils some column.</source>
        <translation>Nim 和为 0 时，一次操作只改变一行，因而必定破坏某一列。</translation>
    </message>
    <message>
        <source>From any other nim-sum, a heap with a 1 in its highest column can be lowered to mend them all.</source>
        <translation>Nim 和不为 0 时，找出在它的最高位上为 1 的一堆，减少这一堆就能修复所有的列。</translation>
    </message>
    <message>
        <source>The game ends at 0, so the player who keeps moving to 0 takes the last counter.</source>
        <translation>游戏结束时 Nim 和为 0，所以总是走到 0 的一方会取走最后一个棋子。</translation>
    </message>
    <message>
        <source>The nim-sum is 0, and every move spoils that. %1 is to move, and loses.</source>
        <translation>Nim 和为 0，而任何操作都会打破这一点。轮到 %1，因而落败。</translation>
    </message>
    <message>
        <source>“%1” leaves the nim-sum %2.</source>
        <translation>走“%1”之后，Nim 和为 %2。</translation>
    </message>
    <message>
        <source>“%1” leaves the value %2.</source>
        <translation>走“%1”之后，值为 %2。</translation>
    </message>
    <message>
        <source>With %1 to move, %2 ends %3 ahead.</source>
        <translation>轮到 %1 时，%2 最终领先 %3 分。</translation>
    </message>
    <message>
        <source>With %1 to move, the totals end equal.</source>
        <translation>轮到 %1 时，最终双方总分相同。</translation>
    </message>
    <message>
        <source>%1 is to move but has no move, and so wins.</source>
        <translation>轮到 %1，但无法操作，因此获胜。</translation>
    </message>
    <message>
        <source>%1 is to move. Neither player can force a win, so it is a draw.</source>
        <translation>轮到 %1。双方都无法必胜，所以是和局。</translation>
    </message>
    <message>
        <source>With %1 to move, %2 wins, and play ends by move %3 at the latest.</source>
        <translation>轮到 %1 时，%2 获胜，对局最迟在第 %3 步结束。</translation>
    </message>
    <message>
        <source>%1 is to move, and wins.</source>
        <translation>轮到 %1，且必胜。</translation>
    </message>
    <message>
        <source>%1 is to move, and loses.</source>
        <translation>轮到 %1，且必败。</translation>
    </message>
    <message>
        <source>“%1” leaves a position of %2.</source>
        <translation>“%1”之后的局面是 %2。</translation>
    </message>
    <message>
        <source>%1 answers with “%2”, and wins.</source>
        <translation>%1 以“%2”应对并获胜。</translation>
    </message>
    <message>
        <source>%1 answers with “%2”, and holds a draw.</source>
        <translation>%1 以“%2”应对并保住和局。</translation>
    </message>
    <message>
        <source>A drawing move</source>
        <translation>保和的操作</translation>
    </message>
    <message>
        <source>Working backwards</source>
        <translation>从终局倒推</translation>
    </message>
    <message>
        <source>The score is Alice&apos;s total less Bob&apos;s. Alice picks the move that makes it highest at the end, and Bob the one that makes it lowest.</source>
        <translation>得分是 Alice 的总分减去 Bob 的总分。Alice 选择使最终得分最高的操作，Bob 选择使它最低的操作。</translation>
    </message>
    <message>
        <source>That is known at the end of the game, and so, a move at a time, for each position before it.</source>
        <translation>终局的得分是已知的，逐步倒推即可得到此前每个局面的得分。</translation>
    </message>
    <message>
        <source>The number of positions looked at here is %1.</source>
        <translation>这里考察了 %1 个局面。</translation>
    </message>
    <message>
        <source>Where this move leads</source>
        <translation>这一操作的结果</translation>
    </message>
    <message>
        <source>Fuse the cycles</source>
        <translation>融合各个环</translation>
    </message>
    <message>
        <source>All the edges of %1 are green. By the fusion principle, the vertices on a cycle can be fused into one without changing the value. The edges between them become loops.</source>
        <translation>%1 的边全是绿色。根据融合原理，把一个环上的顶点融合成一个，值不变。它们之间的边变成自环。</translation>
    </message>
    <message>
        <source>%1 vertices fuse into vertex %2, which then has %3 loops.</source>
        <translation>%1 个顶点融合成顶点 %2，它于是有 %3 个自环。</translation>
    </message>
    <message>
        <source>Here the only cycles are loops already.</source>
        <translation>这里的环本来就都是自环。</translation>
    </message>
    <message>
        <source>In all, %1 groups of vertices fuse in this way.</source>
        <translation>共有 %1 组顶点这样融合。</translation>
    </message>
    <message>
        <source>A loop is one move, like a Nim heap of 1, so loops cancel in pairs. The other edges now form a tree.</source>
        <translation>一个自环就是一步，如同大小为 1 的 Nim 堆，所以自环两两抵消。其余的边构成一棵树。</translation>
    </message>
    <message>
        <source>The colon principle</source>
        <translation>冒号原理</translation>
    </message>
    <message>
        <source>A green stalk of n edges is a Nim heap of n. By the colon principle, the branches at a vertex can be replaced by one stalk, whose length is their nim-sum.</source>
        <translation>有 n 条边的绿色茎就是大小为 n 的 Nim 堆。根据冒号原理，一个顶点上的各分支可以换成一根茎，其长度是它们的 Nim 和。</translation>
    </message>
    <message>
        <source>So work from the top down. Each edge adds 1 to the stalk that stands on it.</source>
        <translation>因此自上而下计算。每条边使它上面的茎加长 1。</translation>
    </message>
    <message>
        <source>Branches or loops meet at %1 vertices above the ground. The next steps show the lowest %2.</source>
        <translation>地面之上有 %1 个顶点汇集着分支或自环。接下来几步展示最低的 %2 个。</translation>
    </message>
    <message>
        <source>1 loop</source>
        <translation>1 个自环</translation>
    </message>
    <message>
        <source>%1 loops</source>
        <translation>%1 个自环</translation>
    </message>
    <message>
        <source>branch to %1</source>
        <translation>通往 %1 的分支</translation>
    </message>
    <message>
        <source>At the ground</source>
        <translation>在地面</translation>
    </message>
    <message>
        <source>At vertex %1</source>
        <translation>在顶点 %1</translation>
    </message>
    <message>
        <source>What stands on the ground has the nim-sum %1. That is the SG value of %2.</source>
        <translation>地面上各部分的 Nim 和是 %1。这就是 %2 的 SG 值。</translation>
    </message>
    <message>
        <source>What stands on %1 is worth a stalk of %2. With the edge below it, that makes a stalk of %3.</source>
        <translation>%1 上面的部分相当于长为 %2 的茎。加上它下面的边，就是长为 %3 的茎。</translation>
    </message>
    <message>
        <source>Start where the player to move has no move: under misère play, that is a win.</source>
        <translation>从轮到的一方无法操作的局面开始：按反常规则，这是胜局。</translation>
    </message>
    <message>
        <source>Start where the player to move has no move: that is a loss.</source>
        <translation>从轮到的一方无法操作的局面开始：这是败局。</translation>
    </message>
    <message>
        <source>A position is a win if some move leads to a loss, and a loss if every move leads to a win.</source>
        <translation>若有操作通向败局，该局面就是胜局；若所有操作都通向胜局，它就是败局。</translation>
    </message>
    <message>
        <source>Whatever is never decided in this way is a draw: each player can always keep clear of a loss.</source>
        <translation>始终无法这样判定的局面是和局：双方总能避免落败。</translation>
    </message>
    <message>
        <source>Vertex %1 gets %2</source>
        <translation>顶点 %1 标为 %2</translation>
    </message>
    <message>
        <source>No arrow leaves %1, so its SG value is 0.</source>
        <translation>没有箭头从 %1 出发，所以它的 SG 值是 0。</translation>
    </message>
    <message>
        <source>No arrow from %1 leads to a 0.</source>
        <translation>从 %1 出发的箭头都不指向 0。</translation>
    </message>
    <message>
        <source>Arrows from %1 lead to every value below %2, and none leads to %2.</source>
        <translation>从 %1 出发的箭头指向小于 %2 的每个值，但没有指向 %2 的。</translation>
    </message>
    <message>
        <source>Its arrows to vertices without a label do not matter: from each of those, the other player can move to a %1.</source>
        <translation>指向未标记顶点的箭头无关紧要：对方从其中每个顶点都能移到 %1。</translation>
    </message>
    <message>
        <source>The other vertices</source>
        <translation>其余顶点</translation>
    </message>
    <message>
        <source>The labelling goes on in the same way, to %1 vertices in all.</source>
        <translation>照此继续，一共标记 %1 个顶点。</translation>
    </message>
    <message>
        <source>Some vertices never get a value, as play from them can keep to a cycle. They are labelled ∞, with the values that they have an arrow to.</source>
        <translation>有些顶点始终得不到值，因为从那里可以一直绕圈。它们标为 ∞，并附上其箭头所指的值。</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Two or more tokens are on an ∞. Whichever of them is moved, another is left to keep play going.</source>
        <translation>有两枚或更多棋子在 ∞ 上。无论移动哪一枚，总还有另一枚能让对局继续。</translation>
    </message>
    <message>
        <source>Each token is a game of its own. The nim-sum of all that has a value is %1.</source>
        <translation>每枚棋子各是一个游戏。所有有值部分的 Nim 和是 %1。</translation>
    </message>
    <message>
        <source>As in Nim, the player to move loses just when that is 0.</source>
        <translation>与 Nim 一样，当且仅当它为 0 时，轮到的一方必败。</translation>
    </message>
    <message>
        <source>The token on %1 is labelled %2. The player to move wins if it can go to the value %3, and else it is a draw.</source>
        <translation>%1 上的棋子标为 %2。若它能移到值 %3，则轮到的一方获胜，否则为和局。</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The games add up to %1.</source>
        <translation>各游戏之和为 %1。</translation>
    </message>
    <message>
        <source>Before the &amp; is its onside: what it is worth if endless play counts as a win for Alice. After it is its offside, the same for Bob.</source>
        <translation>&amp; 之前是 onside，即把永不结束算作 Alice 获胜时的值。之后是 offside，即算作 Bob 获胜时的值。</translation>
    </message>
    <message>
        <source>Labelling the vertices</source>
        <translation>标记顶点</translation>
    </message>
    <message>
        <source>Each vertex gets the least value that it has no arrow to. Arrows may form cycles, so all the 0s are found first, then the 1s, and so on.</source>
        <translation>每个顶点取其箭头没有指向的最小值。箭头可能构成圈，所以先找出所有的 0，再找 1，依此类推。</translation>
    </message>
    <message>
        <source>Take %1 as the example. Its value comes from its options: the values that the players can move to.</source>
        <translation>以%1 为例。它的值由选项决定，即双方能走到的那些值。</translation>
    </message>
    <message>
        <source>The game is over, and %1 has won.</source>
        <translation>游戏结束，%1 获胜。</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw.</source>
        <translation>游戏结束，结果为和局。</translation>
    </message>
    <message>
        <source>The rules say who has won at each end of the game.</source>
        <translation>在游戏的每个终局，规则都规定了谁获胜。</translation>
    </message>
    <message>
        <source>Before that, the player to move wins if some move leaves the other a loss, and loses if every move leaves the other a win.</source>
        <translation>在此之前，若有某个操作使对方必败，则轮到的一方胜；若每个操作都使对方必胜，则轮到的一方负。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The weight %1 is at least 2, so Alice wins, whoever starts.</source>
        <translation>原子量 %1 不小于 2，所以无论谁先手都是 Alice 获胜。</translation>
    </message>
    <message>
        <source>The weight %1 is at most −2, so Bob wins, whoever starts.</source>
        <translation>原子量 %1 不大于 −2，所以无论谁先手都是 Bob 获胜。</translation>
    </message>
    <message>
        <source>The weight is 0, which decides nothing. It takes the exact value to say who wins.</source>
        <translation>原子量为 0，不能说明胜负。要知道谁获胜，需要精确的值。</translation>
    </message>
    <message>
        <source>The weight %1 is confused with 0, so whoever starts wins.</source>
        <translation>原子量 %1 与 0 不可比较，所以先手获胜。</translation>
    </message>
    <message>
        <source>The weight %1 puts %2 ahead, but not by a full 2. So %2 wins by starting; if %3 starts, it takes the exact value to say who wins.</source>
        <translation>原子量 %1 使 %2 领先，但不足 2。所以 %2 先手就获胜；若 %3 先手，则需要精确的值才能知道谁获胜。</translation>
    </message>
    <message>
        <source>Atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>Each part is all-small, so it has an atomic weight: about how many ↑ it is worth. The weights add up.</source>
        <translation>每个部分都是全小的，所以有原子量，即它大约相当于多少个 ↑。原子量可以相加。</translation>
    </message>
    <message>
        <source>This game is all-small, so it has an atomic weight: about how many ↑ it is worth. That is %1.</source>
        <translation>这个游戏是全小的，所以有原子量，即它大约相当于多少个 ↑。它的原子量是 %1。</translation>
    </message>
    <message>
        <source>The two-ahead rule</source>
        <translation>领先二法则</translation>
    </message>
    <message>
        <source>The mean is 0, which favours nobody. It takes the exact value to say who wins.</source>
        <translation>均值为 0，不偏向任何一方。要知道谁获胜，需要精确的值。</translation>
    </message>
    <message>
        <source>Mean and temperature</source>
        <translation>均值与温度</translation>
    </message>
    <message>
        <source>This game is worth its mean, %1, give or take its temperature, %2, which is what moving first is worth.</source>
        <translation>这个游戏的价值是均值 %1，上下相差不超过温度 %2，即先操作的价值。</translation>
    </message>
    <message>
        <source>%1, t = %2</source>
        <translation>%1，t = %2</translation>
    </message>
    <message>
        <source>Where to play</source>
        <translation>在哪里操作</translation>
    </message>
    <message>
        <source>As a rule of thumb, play where the temperature is highest: in %1, at %2.</source>
        <translation>经验法则是在温度最高的地方操作，也就是 %1，温度为 %2。</translation>
    </message>
    <message>
        <source>This move is made where the temperature is highest.</source>
        <translation>这个操作正是在温度最高的地方。</translation>
    </message>
    <message>
        <source>A move in %1, where the temperature is highest, wins too.</source>
        <translation>在温度最高的 %1 中操作也能获胜。</translation>
    </message>
    <message>
        <source>The rule of thumb fails here: every move at the highest temperature, %1, loses.</source>
        <translation>经验法则在这里不成立：在最高温度 %1 处的操作都会输。</translation>
    </message>
    <message>
        <source>“%1” lets %2 win.</source>
        <translation>“%1”会让 %2 获胜。</translation>
    </message>
    <message>
        <source>%1 is to move, and wins: there is a move to which %2 has no winning reply.</source>
        <translation>轮到 %1，且 %1 获胜：有一种操作使 %2 没有必胜的应对。</translation>
    </message>
    <message>
        <source>%1 is to move, and loses: %2 has a winning reply to every move.</source>
        <translation>轮到 %1，且 %1 会输：对每一种操作，%2 都有必胜的应对。</translation>
    </message>
    <message>
        <source>%1 is then to move, and has no winning move.</source>
        <translation>接着轮到 %1，而 %1 没有必胜操作。</translation>
    </message>
    <message>
        <source>Proved by search</source>
        <translation>由搜索证明</translation>
    </message>
    <message>
        <source>The value of this position is not known, but who wins can be proved without it.</source>
        <translation>这个局面的值未知，但不用值也能证明谁获胜。</translation>
    </message>
    <message>
        <source>The player to move wins if some move leaves the other a loss, and loses if every move leaves the other a win. A search has followed that until each line of play was decided.</source>
        <translation>如果有一种操作使对方必败，轮到的一方就获胜；如果每种操作都使对方必胜，就会输。搜索照此进行，直到每条变化都有了结论。</translation>
    </message>
    <message>
        <source>the region at %1</source>
        <translation>%1 处的区域</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 的 %2 处</translation>
    </message>
    <message>
        <source>An option of two or three heaps is worth the xor of their SG values.</source>
        <translation>由两堆或三堆组成的选项，其值是各堆 SG 值的异或。</translation>
    </message>
    <message>
        <source>A player who is ahead by an atomic weight of 2 or more wins, whoever starts. A player who is ahead by less wins by starting.</source>
        <translation>原子量领先 2 或更多的一方，无论谁先手都获胜。领先较少的一方，先手就能获胜。</translation>
    </message>
    <message>
        <source>The mean %1 puts %2 ahead by more than %3, so %2 wins, whoever starts.</source>
        <translation>均值 %1 使 %2 的领先超过 %3，所以无论谁先手都是 %2 获胜。</translation>
    </message>
    <message>
        <source>The mean %1 puts %2 ahead, but by no more than %4. So %2 wins by starting; if %3 starts, it takes the exact value to say who wins.</source>
        <translation>均值 %1 使 %2 领先，但不超过 %4。所以 %2 先手就获胜；若 %3 先手，则需要精确的值才能知道谁获胜。</translation>
    </message>
    <message>
        <source>Each part is worth its mean, give or take its temperature t, which is what moving first there is worth. The means, on the right, add up.</source>
        <translation>每个部分的价值是它的均值，上下相差不超过温度 t，即在那里先操作的价值。右边的均值可以相加。</translation>
    </message>
    <message>
        <source>Whoever starts gets at least the mean, and at most %1 more.</source>
        <translation>先手至少得到均值，最多再多得 %1。</translation>
    </message>
    <message>
        <source>That leaves an SG value above 0.</source>
        <translation>这样留下大于 0 的 SG 值。</translation>
    </message>
    <message>
        <source>Play it as Nim</source>
        <translation>当作 Nim 来走</translation>
    </message>
    <message>
        <source>the new heap</source>
        <translation>新的堆</translation>
    </message>
    <message>
        <source>That turns a heap of %1 into one of %2, and leaves the nim-sum %3.</source>
        <translation>这把大小为 %1 的堆变成 %2，留下 Nim 和 %3。</translation>
    </message>
    <message>
        <source>%1 must then move from the value 0, and loses.</source>
        <translation>于是 %1 只能从值为 0 的局面走，因而输。</translation>
    </message>
</context>
<context>
    <name>Wythoff</name>
    <message>
        <source>Wythoff&apos;s game</source>
        <translation>Wythoff 游戏</translation>
    </message>
    <message>
        <source>There is a pair of heaps. On your turn, take one or more counters from one of them, or the same number from both.</source>
        <translation>有一对堆。轮到你时，从其中一堆取走一个或多个棋子，或从两堆取走同样多的棋子。</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from the first</source>
        <translation>数对 %1：从第一堆取 %2 个</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from the second</source>
        <translation>数对 %1：从第二堆取 %2 个</translation>
    </message>
    <message>
        <source>Pair %1: take %2 from both</source>
        <translation>数对 %1：两堆各取 %2 个</translation>
    </message>
    <message>
        <source>SG above 0</source>
        <translation>SG 值大于 0</translation>
    </message>
    <message>
        <source>A pair is cold, with SG value 0, exactly when its smaller heap is the difference times the golden ratio, rounded down.</source>
        <translation>数对必败（SG 值为 0），当且仅当较小的一堆等于两堆之差乘以黄金比再向下取整。</translation>
    </message>
    <message>
        <source>In pair %1 the difference is %2, which gives %3. So it is cold.</source>
        <translation>数对 %1 的差是 %2，算得 %3。所以它是必败数对。</translation>
    </message>
    <message>
        <source>In pair %1 the difference is %2, which gives %3. So it is not cold.</source>
        <translation>数对 %1 的差是 %2，算得 %3。所以它不是必败数对。</translation>
    </message>
    <message>
        <source>Take from one heap or equally from both, which moves the queen towards the corner.</source>
        <translation>从一堆中取，或从两堆中取同样多，相当于把后移向角落。</translation>
    </message>
    <message>
        <source>A move takes at least 1 from one heap, or the same number from both.</source>
        <translation>每次从一堆中至少取 1 个，或从两堆中取同样多个。</translation>
    </message>
</context>
<context>
    <name>nimscope::Autosaver</name>
    <message>
        <source>Unsaved work cannot be kept for recovery: %1.</source>
        <translation>无法保留未保存的内容以供恢复：%1。</translation>
    </message>
</context>
<context>
    <name>nimscope::BagIndex</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 袋</translation>
    </message>
</context>
<context>
    <name>nimscope::BarDiagram</name>
    <message>
        <source>%1, poisoned</source>
        <translation>%1，有毒</translation>
    </message>
    <message>
        <source>%1, chocolate</source>
        <translation>%1，巧克力</translation>
    </message>
    <message>
        <source>%1, eaten</source>
        <translation>%1，已吃掉</translation>
    </message>
    <message>
        <source>only the first %1 × %2 squares are drawn</source>
        <translation>只画出前 %1 × %2 格</translation>
    </message>
</context>
<context>
    <name>nimscope::BoardEditor</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this whole game</source>
        <translation>移除整个游戏</translation>
    </message>
    <message>
        <source>Remove a game</source>
        <translation>移除游戏</translation>
    </message>
</context>
<context>
    <name>nimscope::BoardView</name>
    <message>
        <source>has a winning move</source>
        <translation>有必胜操作</translation>
    </message>
    <message>
        <source>can be picked</source>
        <translation>可选择</translation>
    </message>
    <message>
        <source>The board is empty. Choose Add game, or type a position above.</source>
        <translation>棋盘为空。请选择“添加游戏”，或在上方输入局面。</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>输入数量</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再加一个</translation>
    </message>
</context>
<context>
    <name>nimscope::CakeDiagram</name>
    <message>
        <source>the line below row %1</source>
        <translation>第 %1 行下方的线</translation>
    </message>
    <message>
        <source>the line after column %1</source>
        <translation>第 %1 列右侧的线</translation>
    </message>
</context>
<context>
    <name>nimscope::CellEditor</name>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Change a count</source>
        <translation>更改数量</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>输入数量</translation>
    </message>
    <message>
        <source>Insert before</source>
        <translation>在前面插入</translation>
    </message>
    <message>
        <source>Add after</source>
        <translation>在后面添加</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Change this square</source>
        <translation>更改这个格子</translation>
    </message>
    <message>
        <source>Type the number of rows</source>
        <translation>输入行数</translation>
    </message>
    <message>
        <source>Type the number of columns</source>
        <translation>输入列数</translation>
    </message>
    <message>
        <source>Change a square</source>
        <translation>更改格子</translation>
    </message>
    <message>
        <source>Resize a board</source>
        <translation>更改棋盘大小</translation>
    </message>
    <message>
        <source>Grow an edge from the ground</source>
        <translation>从地面长出一条边</translation>
    </message>
    <message>
        <source>Grow an edge from this one</source>
        <translation>从这条边长出一条边</translation>
    </message>
    <message>
        <source>Recolour this edge</source>
        <translation>更改这条边的颜色</translation>
    </message>
    <message>
        <source>Remove this edge</source>
        <translation>删除这条边</translation>
    </message>
    <message>
        <source>Remove an edge</source>
        <translation>删除边</translation>
    </message>
    <message>
        <source>Recolour an edge</source>
        <translation>更改边的颜色</translation>
    </message>
    <message>
        <source>Grow an edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Turn a coin</source>
        <translation>翻转硬币</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>移动棋子</translation>
    </message>
    <message>
        <source>Change this letter</source>
        <translation>更改这个字母</translation>
    </message>
    <message>
        <source>Insert a letter here</source>
        <translation>在此插入字母</translation>
    </message>
    <message>
        <source>Remove this letter</source>
        <translation>删除这个字母</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>在下方添加一行</translation>
    </message>
    <message>
        <source>Add a column to the right</source>
        <translation>在右侧添加一列</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>删除这一行</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>删除这一列</translation>
    </message>
    <message>
        <source>Change a letter</source>
        <translation>更改字母</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加元素</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translation>删除这个元素</translation>
    </message>
    <message>
        <source>Remove this count</source>
        <translation>删除这个数</translation>
    </message>
    <message>
        <source>Put or take a coin</source>
        <translation>放上或取走硬币</translation>
    </message>
    <message>
        <source>Add a coin here</source>
        <translation>在这里添加硬币</translation>
    </message>
    <message>
        <source>Type the cell of this coin, or of a new one</source>
        <translation>输入这枚硬币或新硬币所在的格</translation>
    </message>
    <message>
        <source>Add a coin</source>
        <translation>添加硬币</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Bring the nearer checker here</source>
        <translation>把较近的棋子移到这里</translation>
    </message>
    <message>
        <source>Bring Alice&apos;s checker here</source>
        <translation>把 Alice 的棋子移到这里</translation>
    </message>
    <message>
        <source>Bring Bob&apos;s checker here</source>
        <translation>把 Bob 的棋子移到这里</translation>
    </message>
</context>
<context>
    <name>nimscope::ChapterDialog</name>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁获胜？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找出一种必胜操作</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>Markdown. It shows below the notes once all the answers are revealed.</source>
        <translation>Markdown。所有答案揭晓后，显示在笔记下方。</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, lists and tables. Mathematics goes between dollar signs: $x_1 \oplus x_2$.</source>
        <translation>Markdown：**粗体**、*斜体*、列表和表格。数学公式写在美元符号之间：$x_1 \oplus x_2$。</translation>
    </message>
    <message>
        <source>None: the answers are on show</source>
        <translation>无：直接显示答案</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>求出局面的值</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>找出所有必胜操作</translation>
    </message>
    <message>
        <source>Mark each position of the game graph P or N</source>
        <translation>把博弈图中的每个局面标为 P 或 N</translation>
    </message>
    <message>
        <source>Mark each size of heap P or N</source>
        <translation>把每种大小的堆标为 P 或 N</translation>
    </message>
    <message>
        <source>&amp;Heap sizes</source>
        <translation>堆的大小(&amp;H)</translation>
    </message>
    <message>
        <source>In your &amp;words</source>
        <translation>自拟题干(&amp;W)</translation>
    </message>
    <message>
        <source>Set $…$ as &amp;mathematics</source>
        <translation>将 $…$ 排为数学公式(&amp;M)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Position&apos;s name</source>
        <translation>局面的名字(&amp;P)</translation>
    </message>
    <message>
        <source>Optional. Call it G, and other chapters can use G + G or 5*G.</source>
        <translation>可不填。命名为 G 后，其他章节就可以使用 G + G 或 5*G。</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>The gentlest first, with an empty line between two. Without any, the engine gives its own.</source>
        <translation>从最含蓄的写起，两条之间空一行。不写则由引擎给出提示。</translation>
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
        <translation>新建章节</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Duplicate chapter</source>
        <translation>复制章节</translation>
    </message>
</context>
<context>
    <name>nimscope::ChartFiller</name>
    <message>
        <source>Looking for a period</source>
        <translation>正在寻找周期</translation>
    </message>
    <message>
        <source>Computing values</source>
        <translation>正在计算值</translation>
    </message>
</context>
<context>
    <name>nimscope::ChartPanel</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Range…</source>
        <translation>范围…</translation>
    </message>
    <message>
        <source>Type the range</source>
        <translation>输入范围</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>See the numbers as a table</source>
        <translation>以表格查看数据</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Game graph</source>
        <translation>博弈图</translation>
    </message>
    <message>
        <source>Every position that can follow</source>
        <translation>所有可能的后续局面</translation>
    </message>
    <message>
        <source>More than %1 positions can follow this one. Try a smaller one, such as nim(1,2,3).</source>
        <translation>此局面的后续局面超过 %1 个。请换一个较小的局面，如 nim(1,2,3)。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Give the chart the board&apos;s room</source>
        <translation>让图表占用棋盘的位置</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) copied.</source>
        <translation>
            <numerusform>已复制 %n 个值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the chart (F7)</source>
        <translation>显示图表（F7）</translation>
    </message>
    <message>
        <source>Close the chart (F7)</source>
        <translation>关闭图表（F7）</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>各堆</translation>
    </message>
    <message>
        <source>One heap of each size</source>
        <translation>每种大小各一堆</translation>
    </message>
    <message>
        <source>The thermograph needs the value, which is not known.</source>
        <translation>温度图需要值，而值未知。</translation>
    </message>
</context>
<context>
    <name>nimscope::CoinMap</name>
    <message>
        <source>Value map</source>
        <translation>值分布图</translation>
    </message>
    <message>
        <source>The value of a bag</source>
        <translation>一袋的值</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银币</translation>
    </message>
    <message>
        <source>(a sample of the cells)</source>
        <translation>（部分格子的抽样）</translation>
    </message>
    <message>
        <source>%1 gold, %2 silver
d = %3, value %4</source>
        <translation>%1 枚金币，%2 枚银币
d = %3，值 %4</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>局面中的袋</translation>
    </message>
</context>
<context>
    <name>nimscope::CompareDialog</name>
    <message>
        <source>Compare two positions</source>
        <translation>比较两个局面</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>A position, such as domineering(2x3)</source>
        <translation>一个局面，如 domineering(2x3)</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>A position or a value, such as 1 or {2|0}</source>
        <translation>一个局面或值，如 1 或 {2|0}</translation>
    </message>
    <message>
        <source>&amp;Play A − B</source>
        <translation>下 A − B(&amp;P)</translation>
    </message>
    <message>
        <source>Type two positions or values.</source>
        <translation>请输入两个局面或值。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Looking for the values</source>
        <translation>正在求值</translation>
    </message>
    <message>
        <source>That is proved by playing A − B. The values are out of reach.</source>
        <translation>这是通过对弈 A − B 证明的。值超出了可计算的范围。</translation>
    </message>
</context>
<context>
    <name>nimscope::ComparisonChart</name>
    <message>
        <source>SG values by heap size</source>
        <translation>各大小的堆的 SG 值</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>堆的大小 $n$</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
</context>
<context>
    <name>nimscope::ContentsDialog</name>
    <message>
        <source>Contents of the course</source>
        <translation>课程目录</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>各课</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>课</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>所学内容</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>先修</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解</translation>
    </message>
    <message>
        <source>&amp;Open this class</source>
        <translation>打开这一课(&amp;O)</translation>
    </message>
    <message>
        <source>Clear the &amp;record…</source>
        <translation>清除记录(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Start the course</source>
        <translation>开始课程(&amp;S)</translation>
    </message>
    <message>
        <source>Carry o&amp;n</source>
        <translation>继续学习(&amp;N)</translation>
    </message>
    <message>
        <source>Take the classes in order. Each question that you solve is recorded on this computer.</source>
        <translation>请按顺序学习各课。解出的每道题都会记录在这台电脑上。</translation>
    </message>
    <message>
        <source>Next for you: class %1, at the chapter “%2”.</source>
        <translation>接下来：第 %1 课的“%2”一章。</translation>
    </message>
    <message>
        <source>You have solved every question of the course.</source>
        <translation>你已解出课程中的所有题目。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Forget which questions are solved, and where you stopped?</source>
        <translation>要清除已解题目和上次停下位置的记录吗？</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>清除(&amp;F)</translation>
    </message>
    <message>
        <source>The record was not cleared, because your settings cannot be written.</source>
        <translation>无法写入设置，所以记录没有被清除。</translation>
    </message>
</context>
<context>
    <name>nimscope::ConvergenceChart</name>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Bag values converge to 2/3</source>
        <translation>袋子的值收敛于 2/3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value $c_d$</source>
        <translation>值 $c_d$</translation>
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
        <translation>冷却的温度</translation>
    </message>
    <message>
        <source>Tax each move, and see what the game becomes</source>
        <translation>对每次操作征税，看游戏变成什么</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the cooled value</source>
        <translation>复制冷却后的值</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>正在冷却</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
</context>
<context>
    <name>nimscope::CountField</name>
    <message>
        <source>A count is a whole number from 0 to 2·10¹⁸, and “%1” is not.</source>
        <translation>数量应为 0 到 2·10¹⁸ 之间的整数，“%1”不符合要求。</translation>
    </message>
    <message>
        <source>A number here is a whole one from −2·10¹⁸ to 2·10¹⁸, and “%1” is not.</source>
        <translation>这里的数必须是 −2·10¹⁸ 到 2·10¹⁸ 之间的整数，而“%1”不是。</translation>
    </message>
</context>
<context>
    <name>nimscope::CountSurvey</name>
    <message>
        <source>first player&apos;s lead</source>
        <translation>先手领先的分数</translation>
    </message>
    <message>
        <source>Alice&apos;s lead if she starts</source>
        <translation>Alice 先手时领先的分数</translation>
    </message>
    <message>
        <source>misère value</source>
        <translation>反常值</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: who wins under misère play</source>
        <translation>%1：反常规则下谁获胜</translation>
    </message>
    <message>
        <source>%1: who wins</source>
        <translation>%1：谁获胜</translation>
    </message>
    <message>
        <source>%1: not computed yet</source>
        <translation>%1：尚未计算</translation>
    </message>
    <message>
        <source>%1: error
%2</source>
        <translation>%1：出错
%2</translation>
    </message>
    <message>
        <source>%1: no position of the game</source>
        <translation>%1：不是该游戏的局面</translation>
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
        <translation>每步之后的值</translation>
    </message>
    <message>
        <source>after move %1: value %2</source>
        <translation>第 %1 步后：值 %2</translation>
    </message>
</context>
<context>
    <name>nimscope::CourseGuide</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This is not the question as it was set, so it is not marked as solved.</source>
        <translation>这已不是原来的题目，所以不会标为已解。</translation>
    </message>
    <message>
        <source>The record of what is solved cannot be saved with your settings.</source>
        <translation>无法把已解题目的记录保存到设置中。</translation>
    </message>
    <message>
        <source>&amp;Next chapter ▶</source>
        <translation>下一章(&amp;N) ▶</translation>
    </message>
    <message>
        <source>&amp;Next class ▶</source>
        <translation>下一课(&amp;N) ▶</translation>
    </message>
    <message>
        <source>Co&amp;ntents</source>
        <translation>目录(&amp;N)</translation>
    </message>
</context>
<context>
    <name>nimscope::DataDialog</name>
    <message>
        <source>The numbers of the chart</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>&amp;Copy all</source>
        <translation>全部复制(&amp;C)</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. Zoom in, or export as CSV, for the rest.</source>
        <translation>共 %2 行，仅显示前 %1 行。要查看其余行，请放大或导出为 CSV。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy the selection</source>
        <translation>复制所选内容(&amp;C)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>已复制 %n 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::Document</name>
    <message>
        <source>Remove chapter</source>
        <translation>移除章节</translation>
    </message>
    <message>
        <source>Move chapter</source>
        <translation>移动章节</translation>
    </message>
    <message>
        <source>This position now stands by itself, and no longer follows %1. Undo restores that.</source>
        <translation>这个局面现在是独立的，不再跟随 %1。撤销可以恢复。</translation>
    </message>
</context>
<context>
    <name>nimscope::ErrorChart</name>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The distance to 2/3 halves with each d</source>
        <translation>d 每增加 1，与 2/3 的距离就减半</translation>
    </message>
    <message>
        <source>error $|c_d - 2/3|$</source>
        <translation>误差 $|c_d - 2/3|$</translation>
    </message>
</context>
<context>
    <name>nimscope::ExportDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>插图(&amp;F)</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>格式(&amp;M)</translation>
    </message>
    <message>
        <source>TikZ / pgfplots (.tex)</source>
        <translation>TikZ / pgfplots (.tex)</translation>
    </message>
    <message>
        <source>CSV (the numbers)</source>
        <translation>CSV（数据）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The settings are kept in the chapter.</source>
        <translation>这些设置保存在本章中。</translation>
    </message>
    <message>
        <source>&amp;Copy to the clipboard</source>
        <translation>复制到剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>保存到文件(&amp;S)…</translation>
    </message>
    <message>
        <source>%1 × %2 mm; as a picture, %3 × %4 pixels</source>
        <translation>%1 × %2 毫米；作为图片为 %3 × %4 像素</translation>
    </message>
    <message>
        <source>Writing the figure</source>
        <translation>正在写入插图</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>未能写入 %1：%2。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Computing values</source>
        <translation>正在计算值</translation>
    </message>
    <message>
        <source>&amp;Add a panel</source>
        <translation>添加子图(&amp;A)</translation>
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
        <translation>第 %2 章的%1</translation>
    </message>
    <message>
        <source>Remove the last panel</source>
        <translation>删除最后一个子图</translation>
    </message>
</context>
<context>
    <name>nimscope::FamilyChart</name>
    <message>
        <source>By size</source>
        <translation>按大小</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>from Bob&apos;s stop to Alice&apos;s</source>
        <translation>从 Bob 的停止值到 Alice 的停止值</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>尚未全部算出</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1：尚未计算</translation>
    </message>
    <message>
        <source>n = %1: value %2
temperature %3, mean %4</source>
        <translation>n = %1：值 %2
温度 %3，均值 %4</translation>
    </message>
</context>
<context>
    <name>nimscope::FigureForm</name>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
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
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>对比(&amp;W)</translation>
    </message>
    <message>
        <source>other games, such as dawson, octal[0.07]</source>
        <translation>其他游戏，例如 dawson, octal[0.07]</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>范围(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Y range</source>
        <translation>Y 范围(&amp;Y)</translation>
    </message>
    <message>
        <source>Go &amp;below temperature 0</source>
        <translation>画到温度 0 以下(&amp;B)</translation>
    </message>
    <message>
        <source>Row lengt&amp;h</source>
        <translation>每行长度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Base of n</source>
        <translation>n 的进制(&amp;B)</translation>
    </message>
    <message>
        <source>Z&amp;eros only</source>
        <translation>只看零(&amp;E)</translation>
    </message>
    <message>
        <source>Stars, r&amp;ings, arrows and badges</source>
        <translation>星号、圆圈、箭头和标记(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文字(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>标题(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;X label</source>
        <translation>X 轴标签(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Y label</source>
        <translation>Y 轴标签(&amp;Y)</translation>
    </message>
    <message>
        <source>To change one panel&apos;s title or labels, choose it alone as the figure.</source>
        <translation>要修改某个子图的标题或标签，请单独选择它作为插图。</translation>
    </message>
    <message>
        <source>Set $…$ as mat&amp;hematics</source>
        <translation>将 $…$ 排为数学公式(&amp;H)</translation>
    </message>
    <message>
        <source>F&amp;ont</source>
        <translation>字体(&amp;O)</translation>
    </message>
    <message>
        <source>Font siz&amp;e</source>
        <translation>字号(&amp;E)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>外观(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>图例(&amp;K)</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>灰度(&amp;G)</translation>
    </message>
    <message>
        <source>Cards and tints, as in the &amp;window</source>
        <translation>像窗口中那样带卡片和底色(&amp;W)</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>透明背景(&amp;B)</translation>
    </message>
    <message>
        <source>In SVG, te&amp;xt as paths</source>
        <translation>SVG 中的文字转为路径(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Sans serif; in TeX, the paper&apos;s own</source>
        <translation>无衬线体；在 TeX 中沿用论文字体</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>衬线体</translation>
    </message>
    <message>
        <source>All that can share the chart</source>
        <translation>能画在同一图表中的全部游戏</translation>
    </message>
</context>
<context>
    <name>nimscope::FileActions</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Chapter 1</source>
        <translation>第 1 章</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Nimscope documents (*.nimscope);;All files (*)</source>
        <translation>Nimscope 文档 (*.nimscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>%1 was not opened.

%2</source>
        <translation>未能打开 %1。

%2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Nimscope documents</source>
        <translation>Nimscope 文档</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.

Any earlier file of that name is unchanged, and your work is still open.</source>
        <translation>未能保存 %1：%2。

原有的同名文件未被改动，你的文档仍处于打开状态。</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Nimscope stopped before “%1” was saved. Recover the work as it was at %2?</source>
        <translation>Nimscope 在保存“%1”之前已退出。是否恢复到 %2 时的内容？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>“%1” has been changed outside this window.

Save as keeps both versions. Overwrite loses the changes in the file. Reload loses the changes made here.</source>
        <translation>“%1”已在此窗口之外被修改。

“另存为”会保留两个版本。“覆盖”会丢失文件中的修改。“重新载入”会丢失在这里做的修改。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
</context>
<context>
    <name>nimscope::ForecastNote</name>
    <message>
        <source>A winning move: %1</source>
        <translation>一个必胜操作：%1</translation>
    </message>
    <message>
        <source>A quick search has proved who wins, but the position is too large to analyse in full.</source>
        <translation>快速搜索已证明谁获胜，但局面太大，无法完整分析。</translation>
    </message>
</context>
<context>
    <name>nimscope::GalleryDialog</name>
    <message>
        <source>Add a game</source>
        <translation>添加游戏</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有匹配的游戏</translation>
    </message>
    <message>
        <source>Typed as %1</source>
        <translation>写作 %1</translation>
    </message>
    <message>
        <source>&amp;Write your own…</source>
        <translation>自己编写(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Put it on the board</source>
        <translation>放到棋盘上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open in a new chapter</source>
        <translation>在新章节中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add to the sum on the board</source>
        <translation>加到棋盘上的和中(&amp;A)</translation>
    </message>
    <message>
        <source>Search by name, topic or rule, or type an octal code</source>
        <translation>按名称、主题或规则搜索，或输入八进制代码</translation>
    </message>
    <message>
        <source>Open its &amp;script…</source>
        <translation>打开它的脚本(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>nimscope::Glossary</name>
    <message>
        <source>winning move</source>
        <translation>必胜操作</translation>
    </message>
    <message>
        <source>A move after which its player wins, whatever the other does. A green star marks where there is one.</source>
        <translation>走出之后，无论对方如何应对都能获胜的操作。绿色星号标出有必胜操作的位置。</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>The Sprague-Grundy value: the size of the Nim heap that a game can stand in for. The player to move loses exactly when it is 0.</source>
        <translation>即 Sprague-Grundy 值：与该游戏等价的 Nim 堆的大小。当且仅当它为 0 时，先手必败。</translation>
    </message>
    <message>
        <source>nimber</source>
        <translation>Nim 数</translation>
    </message>
    <message>
        <source>∗8, read “star 8”, is the value of a Nim heap of 8, and ∗ is ∗1. A sum that is worth a nimber other than 0 is won by whoever moves first.</source>
        <translation>∗8 读作“星 8”，是大小为 8 的 Nim 堆的值；∗ 就是 ∗1。若总和是非 0 的 Nim 数，则先手获胜。</translation>
    </message>
    <message>
        <source>nim-sum</source>
        <translation>Nim 和</translation>
    </message>
    <message>
        <source>The sum in binary without carrying, also called xor. It is how SG values add: 5 ⊕ 3 = 6.</source>
        <translation>二进制下不进位的加法，也称异或（xor）。SG 值就是这样相加的：5 ⊕ 3 = 6。</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>The least of 0, 1, 2, … that is missing from a set. A game&apos;s SG value is the mex of its options&apos; SG values.</source>
        <translation>0、1、2、… 中不属于某个集合的最小的数。一个游戏的 SG 值是它所有选项的 SG 值的 mex。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>All that matters about a game in any sum. Above 0 Alice wins, below 0 Bob wins, and at 0 whoever moves first loses. A number counts spare moves.</source>
        <translation>一个游戏在任何和中的作用都只取决于它的值。大于 0 时 Alice 获胜，小于 0 时 Bob 获胜，等于 0 时先手必败。值为数时，它表示富余的步数。</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>A position that one move leads to.</source>
        <translation>经一次操作能到达的局面，也称后继状态。</translation>
    </message>
    <message>
        <source>players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Alice is Left, is drawn in blue, and gains from positive values. Bob is Right, and is drawn in red.</source>
        <translation>Alice 是左方，用蓝色表示，正值对她有利。Bob 是右方，用红色表示。</translation>
    </message>
    <message>
        <source>heap number</source>
        <translation>堆编号</translation>
    </message>
    <message>
        <source>Heap #0 is the first heap from the left, whatever its size.</source>
        <translation>堆 #0 是最左边的一堆，与它的大小无关。</translation>
    </message>
    <message>
        <source>c(d)</source>
        <translation>c(d)</translation>
    </message>
    <message>
        <source>The value of a bag depends on d alone, its gold less twice its silver. It is c(d), which tends to 2/3 as d grows.</source>
        <translation>一袋的值只取决于 d，即金币数减去银币数的两倍。这个值记作 c(d)，随 d 增大而趋于 2/3。</translation>
    </message>
    <message>
        <source>canonical form</source>
        <translation>规范形式</translation>
    </message>
    <message>
        <source>{A | B} is a game in which Alice may move to A, and Bob to B. A value is written in the simplest such form.</source>
        <translation>{A | B} 表示 Alice 可以走到 A、Bob 可以走到 B 的游戏。值总是写成这类形式中最简的一种。</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>开关游戏</translation>
    </message>
    <message>
        <source>±A is {A | −A}: whoever moves there gains A.</source>
        <translation>±A 即 {A | −A}：谁在这里操作，谁就得到 A。</translation>
    </message>
    <message>
        <source>up and down</source>
        <translation>上箭头与下箭头</translation>
    </message>
    <message>
        <source>↑ is {0 | ∗}. It favours Alice, but by less than any positive number. ↓ is its negative, and ⇑ is two ups.</source>
        <translation>↑ 即 {0 | ∗}。它对 Alice 有利，但优势小于任何正数。↓ 是它的相反值，⇑ 是两个 ↑ 之和。</translation>
    </message>
    <message>
        <source>tiny and miny</source>
        <translation>Tiny 与 Miny</translation>
    </message>
    <message>
        <source>Tiny(x) is {0 | {0 | −x}}. It favours Alice by far less even than ↑. Miny(x) is its negative.</source>
        <translation>Tiny(x) 即 {0 | {0 | −x}}。它对 Alice 有利，但优势比 ↑ 还小得多。Miny(x) 是它的相反值。</translation>
    </message>
    <message>
        <source>dominated</source>
        <translation>被支配</translation>
    </message>
    <message>
        <source>An option is dominated if its player has another that is at least as good. It can be left out.</source>
        <translation>若同一方另有一个至少同样好的选项，就称这个选项被支配。它可以去掉。</translation>
    </message>
    <message>
        <source>reversible</source>
        <translation>可逆</translation>
    </message>
    <message>
        <source>An option is reversible if the other player has a reply that is at least as good for them as the game was. The options after that reply take its place.</source>
        <translation>若对方有一种应手，使局面对他至少和原来的游戏一样好，就称这个选项可逆。它由应手之后的那些选项取代。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止值</translation>
    </message>
    <message>
        <source>The number at which play ends when both do their best, given who starts.</source>
        <translation>给定先手，双方都采取最优策略时，对局最终停在的那个数。</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>How urgent it is to move in a game: the tax on each move at which nobody gains from moving first.</source>
        <translation>在一个游戏中操作的紧迫程度：对每一步征税，使先走不再有利可图时的税额。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>What each copy of a game is worth in a sum of very many.</source>
        <translation>把大量相同的游戏相加时，平均每一个的值。</translation>
    </message>
    <message>
        <source>thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>A chart of Alice&apos;s and Bob&apos;s stops as a tax on each move rises. They meet at the temperature, and go on as a mast at the mean.</source>
        <translation>表示 Alice 和 Bob 的停止值随每步税额变化的图表。两条线在税额等于温度时相遇，此后合为一根位于均值处的桅杆。</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The length after which the SG values repeat.</source>
        <translation>SG 值每隔多长重复一次。</translation>
    </message>
    <message>
        <source>cold pair</source>
        <translation>必败数对</translation>
    </message>
    <message>
        <source>A pair of heaps in Wythoff&apos;s game from which the player to move loses.</source>
        <translation>Wythoff 游戏中先手必败的一对堆。</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果类</translation>
    </message>
    <message>
        <source>P: the previous player wins, so whoever must move loses. N: the next player wins. L: Alice wins, whoever starts. R: Bob does.</source>
        <translation>P：刚走完的一方获胜，即先手必败。N：先手必胜。L：无论谁先手，Alice 获胜。R：无论谁先手，Bob 获胜。</translation>
    </message>
    <message>
        <source>On the screen now</source>
        <translation>当前屏幕上的术语</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>其他术语</translation>
    </message>
    <message>
        <source>misère</source>
        <translation>反常规则</translation>
    </message>
    <message>
        <source>Play in which who cannot move wins, so that the last move loses.</source>
        <translation>无法操作者获胜的规则，即走最后一步者落败。</translation>
    </message>
    <message>
        <source>genus</source>
        <translation>属</translation>
    </message>
    <message>
        <source>A game&apos;s SG value, and after the ^ its misère values with 0, 1, 2, … heaps of 2 added. The player to move loses under misère play when the first of those is 0.</source>
        <translation>游戏的 SG 值，^ 之后是加上 0、1、2……个大小为 2 的堆时的反常值。其中第一个为 0 时，按反常规则轮到的一方必败。</translation>
    </message>
    <message>
        <source>no SG value</source>
        <translation>没有 SG 值</translation>
    </message>
    <message>
        <source>Play from here can keep to a cycle. The numbers in brackets are the SG values that it has a move to.</source>
        <translation>从这里可以一直绕圈。括号中的数是一步可到达的 SG 值。</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>生日</translation>
    </message>
    <message>
        <source>The length of the longest run of moves in a value&apos;s canonical form, whoever makes them.</source>
        <translation>在值的规范形式中，不论由谁操作，最长的一串操作的长度。</translation>
    </message>
    <message>
        <source>atomic weight</source>
        <translation>原子量</translation>
    </message>
    <message>
        <source>About how many ↑ an all-small game is worth. Weights add up, and a lead of 2 wins, whoever starts.</source>
        <translation>一个全小博弈大约相当于多少个 ↑。原子量可以相加，领先 2 的一方无论谁先手都获胜。</translation>
    </message>
    <message>
        <source>all-small</source>
        <translation>全小</translation>
    </message>
    <message>
        <source>A game in which either both players can move or neither can, throughout, as in Clobber. It is smaller than every positive number, and larger than every negative one.</source>
        <translation>始终是双方都能操作或双方都不能操作的游戏，如 Clobber。它小于每个正数，大于每个负数。</translation>
    </message>
    <message>
        <source>reduced form</source>
        <translation>约化形式</translation>
    </message>
    <message>
        <source>The simplest game that differs from this one by less than every positive number. It has the same stops, mean and temperature, if it is hot.</source>
        <translation>与这个游戏之差小于每个正数的最简单的游戏。若游戏是热的，两者的停止值、均值和温度都相同。</translation>
    </message>
    <message>
        <source>uptimal expansion</source>
        <translation>↑ 进展开</translation>
    </message>
    <message>
        <source>A value written as a number, a nimber and multiples of ↑, ↑², ↑³ and so on. Each of those is above 0, and outweighs any number of copies of the next.</source>
        <translation>把值写成一个数、一个 Nim 数以及 ↑、↑²、↑³ 等的倍数之和。它们都大于 0，且每一个都大于任意多个下一个之和。</translation>
    </message>
    <message>
        <source>incentive</source>
        <translation>激励</translation>
    </message>
    <message>
        <source>What a move gains for its player: the option less the game for Alice, and the game less the option for Bob.</source>
        <translation>一次操作给操作者带来的收益：对 Alice 是选项减去游戏，对 Bob 是游戏减去选项。</translation>
    </message>
    <message>
        <source>cooled</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>A game cooled by t has a tax of t on each move. Past its temperature it freezes to its mean.</source>
        <translation>冷却 t 的游戏对每次操作征税 t。超过它的温度后，它冻结为均值。</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphDiagram</name>
    <message>
        <source>blue edge %1</source>
        <translation>蓝边 %1</translation>
    </message>
    <message>
        <source>red edge %1</source>
        <translation>红边 %1</translation>
    </message>
    <message>
        <source>green edge %1</source>
        <translation>绿边 %1</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>边 %1</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>棋子：%1</translation>
    </message>
    <message>
        <source>vertices: %1, edges: %2</source>
        <translation>顶点：%1，边：%2</translation>
    </message>
    <message>
        <source>too large to draw</source>
        <translation>太大，无法绘制</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphEditor</name>
    <message>
        <source>Recolour this edge</source>
        <translation>更改这条边的颜色</translation>
    </message>
    <message>
        <source>Reverse this arrow</source>
        <translation>反转这个箭头</translation>
    </message>
    <message>
        <source>Recolour this vertex</source>
        <translation>更改这个顶点的颜色</translation>
    </message>
    <message>
        <source>Take a token away</source>
        <translation>拿走一枚棋子</translation>
    </message>
    <message>
        <source>Put a token here</source>
        <translation>在此放一枚棋子</translation>
    </message>
    <message>
        <source>Add an edge to a new vertex</source>
        <translation>添加通向新顶点的边</translation>
    </message>
    <message>
        <source>End the edge here</source>
        <translation>在此结束这条边</translation>
    </message>
    <message>
        <source>Start an edge here</source>
        <translation>从这里开始画边</translation>
    </message>
    <message>
        <source>Add a loop</source>
        <translation>添加自环</translation>
    </message>
    <message>
        <source>Add one more token</source>
        <translation>再放一枚棋子</translation>
    </message>
    <message>
        <source>Add a vertex</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Remove this vertex</source>
        <translation>删除这个顶点</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Move a vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Go to the other end and press J</source>
        <translation>移到另一端并按 J</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
    <message>
        <source>N: new vertex</source>
        <translation>N：新顶点</translation>
    </message>
    <message>
        <source>A: new edge</source>
        <translation>A：新边</translation>
    </message>
    <message>
        <source>J: join</source>
        <translation>J：连接</translation>
    </message>
    <message>
        <source>Del: remove</source>
        <translation>Del：删除</translation>
    </message>
    <message>
        <source>L: lay out</source>
        <translation>L：布局</translation>
    </message>
    <message>
        <source>Shift+arrows: move</source>
        <translation>Shift+方向键：移动</translation>
    </message>
    <message>
        <source>Click to recolour</source>
        <translation>单击换色</translation>
    </message>
    <message>
        <source>Click to select</source>
        <translation>单击选择</translation>
    </message>
    <message>
        <source>Right-click for more</source>
        <translation>右击查看更多</translation>
    </message>
    <message>
        <source>Click or drag to grow an edge from the ground</source>
        <translation>单击或拖动，从地面长出一条边</translation>
    </message>
    <message>
        <source>Drag to move, or onto a vertex to join</source>
        <translation>拖动以移动，拖到顶点上以连接</translation>
    </message>
    <message>
        <source>Shift+drag: new edge</source>
        <translation>Shift+拖动：新边</translation>
    </message>
    <message>
        <source>Click for a token</source>
        <translation>单击放置或拿走棋子</translation>
    </message>
    <message>
        <source>Click to add a vertex</source>
        <translation>单击添加顶点</translation>
    </message>
    <message>
        <source>Drag to join or move</source>
        <translation>拖动以连接或移动</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphPicture</name>
    <message>
        <source>L: Alice wins</source>
        <translation>L: Alice 获胜</translation>
    </message>
    <message>
        <source>R: Bob wins</source>
        <translation>R: Bob 获胜</translation>
    </message>
    <message>
        <source>N: who moves wins</source>
        <translation>N: 先手必胜</translation>
    </message>
    <message>
        <source>P: who moves loses</source>
        <translation>P: 先手必败</translation>
    </message>
    <message>
        <source>Alice&apos;s move</source>
        <translation>Alice 的操作</translation>
    </message>
    <message>
        <source>Bob&apos;s move</source>
        <translation>Bob 的操作</translation>
    </message>
    <message>
        <source>D: a draw</source>
        <translation>D：和局</translation>
    </message>
</context>
<context>
    <name>nimscope::GraphView</name>
    <message>
        <source>%1
value %2: %3</source>
        <translation>%1
值 %2：%3</translation>
    </message>
    <message>
        <source>%1 cannot reach that position in one move.</source>
        <translation>%1 无法一步走到该局面。</translation>
    </message>
    <message>
        <source>Click a bold one to play it.</source>
        <translation>单击加粗的局面即可走到该处。</translation>
    </message>
    <message>
        <source>Click to mark, or type the letter.</source>
        <translation>单击或键入字母即可标记。</translation>
    </message>
</context>
<context>
    <name>nimscope::GuessPage</name>
    <message>
        <source>Patterns that fit</source>
        <translation>符合的规律</translation>
    </message>
    <message>
        <source>&amp;Your guess</source>
        <translation>你的猜想(&amp;Y)</translation>
    </message>
    <message>
        <source>Kind of guess</source>
        <translation>猜想的类型</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检验(&amp;C)</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>检验结果</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The score is</source>
        <translation>分差为</translation>
    </message>
    <message>
        <source>The value is</source>
        <translation>值等于</translation>
    </message>
    <message>
        <source>The player to move loses when</source>
        <translation>轮到的一方必败的条件</translation>
    </message>
    <message>
        <source>The first player wins when</source>
        <translation>先手必胜的条件</translation>
    </message>
    <message>
        <source>The values are in</source>
        <translation>值在文件中</translation>
    </message>
    <message>
        <source>Looking for a pattern</source>
        <translation>正在找规律</translation>
    </message>
    <message>
        <source>Allow more time and memory</source>
        <translation>允许更多时间和内存</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>代码已复制。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检验</translation>
    </message>
    <message>
        <source>A file of values</source>
        <translation>值的文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>a Lua expression, such as %1</source>
        <translation>Lua 表达式，如 %1</translation>
    </message>
    <message>
        <source>a Lua condition, such as %1</source>
        <translation>Lua 条件，如 %1</translation>
    </message>
    <message>
        <source>the file&apos;s path</source>
        <translation>文件的路径</translation>
    </message>
</context>
<context>
    <name>nimscope::HandoutDialog</name>
    <message>
        <source>Handout and slides</source>
        <translation>讲义与幻灯片</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Worksheet, for the class</source>
        <translation>课堂用的习题纸(&amp;W)</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>参考答案(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;lides, with a page for each stage</source>
        <translation>幻灯片，每个阶段一页(&amp;L)</translation>
    </message>
    <message>
        <source>With the &amp;notes</source>
        <translation>包含笔记(&amp;N)</translation>
    </message>
    <message>
        <source>With &amp;room to write</source>
        <translation>留出作答空间(&amp;R)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>纸张(&amp;E)</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美国信纸</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>正在绘制预览…</translation>
    </message>
    <message>
        <source>The preview shows the first %1 pages.</source>
        <translation>预览只显示前 %1 页。</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>习题纸</translation>
    </message>
    <message>
        <source>key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation>正在写入 PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>未能写入 %1：%2。</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>It has gone to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>nimscope::Help</name>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Select a pile, a heap or one metal of a bag</source>
        <translation>选择一堆，或袋中的一种硬币</translation>
    </message>
    <message>
        <source>Change the count; in play, how many to take</source>
        <translation>更改数量；对局时更改要取的数量</translation>
    </message>
    <message>
        <source>Type a count</source>
        <translation>输入数量</translation>
    </message>
    <message>
        <source>Type the count; in play, pick or take</source>
        <translation>输入数量；对局时选定或取走</translation>
    </message>
    <message>
        <source>Insert before, add after, remove</source>
        <translation>在前面插入、在后面添加、移除</translation>
    </message>
    <message>
        <source>Drop a half-made move</source>
        <translation>放弃未完成的操作</translation>
    </message>
    <message>
        <source>On a chart</source>
        <translation>在图表上</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Nimscope %1
A workbench for combinatorial games, with exact values.

It runs on Qt %2 and GMP. Linking Qt Charts puts this program under GPL-3.0. The translations are model-translated.</source>
        <translation>Nimscope %1
精确求值的组合博弈工作台。

基于 Qt %2 和 GMP。因链接了 Qt Charts，本程序适用 GPL-3.0 许可证。译文由模型翻译。</translation>
    </message>
    <message>
        <source>In play, draw an arrow from here to the next D, or a ring if that is here too</source>
        <translation>对局时，从这里向下一次按 D 的位置画箭头；若是同一位置则画圆圈</translation>
    </message>
    <message>
        <source>In the history</source>
        <translation>在历史中</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>删除此步及其后各步</translation>
    </message>
    <message>
        <source>Marking positions</source>
        <translation>标记局面</translation>
    </message>
    <message>
        <source>Select a position</source>
        <translation>选择局面</translation>
    </message>
    <message>
        <source>Mark it, and go on to the next</source>
        <translation>标记并转到下一个</translation>
    </message>
    <message>
        <source>Check the marks</source>
        <translation>检查标记</translation>
    </message>
    <message>
        <source>Symbols and terms</source>
        <translation>符号与术语</translation>
    </message>
</context>
<context>
    <name>nimscope::HelpDialog</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>nimscope::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>%1: how often each SG value occurs</source>
        <translation>%1：各 SG 值出现的次数</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>n from %1 to %2</source>
        <translation>n 从 %1 到 %2</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>common</source>
        <translation>常见</translation>
    </message>
    <message numerus="yes">
        <source>SG value %1: %n time(s)</source>
        <translation>
            <numerusform>SG 值 %1：%n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>times</source>
        <translation>次数</translation>
    </message>
</context>
<context>
    <name>nimscope::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The value after each move</source>
        <translation>每步之后的值</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>对这一步的评注</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>删除此步及其后各步</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
</context>
<context>
    <name>nimscope::HistoryRows</name>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>No moves yet. Choose Play, and move on the board.</source>
        <translation>尚无操作。请选择“对局”，然后在棋盘上操作。</translation>
    </message>
    <message>
        <source>%1. %2 · %3</source>
        <translation>%1. %2 · %3</translation>
    </message>
    <message>
        <source>That threw away the win. “%1” would have kept it.</source>
        <translation>这一步错失了胜局。“%1”本可保持必胜。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>与开局相同</translation>
    </message>
    <message>
        <source>as after move %1</source>
        <translation>与第 %1 步之后相同</translation>
    </message>
    <message>
        <source>That threw away the draw. “%1” would have kept it.</source>
        <translation>这一步丢掉了和局。“%1”本可以保住它。</translation>
    </message>
    <message>
        <source>That was too hard to judge.</source>
        <translation>太难了，无法判断。</translation>
    </message>
</context>
<context>
    <name>nimscope::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Read it as:</source>
        <translation>读取为(&amp;R)：</translation>
    </message>
    <message>
        <source>It cannot be read this way. %1</source>
        <translation>无法按此方式读取。%1</translation>
    </message>
    <message>
        <source>Piles or bags: %1</source>
        <translation>堆数或袋数：%1</translation>
    </message>
    <message>
        <source>It gives this position:
%1</source>
        <translation>得到以下局面：
%1</translation>
    </message>
    <message>
        <source>It gives %1 positions, each in a chapter of its own. The first:
%2</source>
        <translation>得到 %1 个局面，各成一章。第一个是：
%2</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
</context>
<context>
    <name>nimscope::Importer</name>
    <message>
        <source>Case %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Reading the pasted text</source>
        <translation>正在读取粘贴的文本</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>粘贴局面</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>%1 was not imported.

%2</source>
        <translation>未能导入 %1。

%2</translation>
    </message>
    <message>
        <source>Tables, graphs and judge input (*.csv *.tsv *.txt *.in *.dot *.gv);;All files (*)</source>
        <translation>表格、图和评测输入 (*.csv *.tsv *.txt *.in *.dot *.gv);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>nimscope::ListingModel</name>
    <message>
        <source>Who wins</source>
        <translation>谁获胜</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分差</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nimscope::ListingPage</name>
    <message>
        <source>The positions</source>
        <translation>局面列表</translation>
    </message>
    <message>
        <source>Allow &amp;more time and memory</source>
        <translation>允许更多时间和内存(&amp;M)</translation>
    </message>
    <message>
        <source>L&amp;osing positions only, smallest first</source>
        <translation>只列必败局面，从小到大(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>The table was cancelled.</source>
        <translation>制表已取消。</translation>
    </message>
    <message>
        <source>Listing the positions</source>
        <translation>正在列出局面</translation>
    </message>
    <message>
        <source>Lost: %1 of %2 positions.</source>
        <translation>必败局面：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Positions: %1.</source>
        <translation>局面：%1 个。</translation>
    </message>
    <message>
        <source>Double-click one to put it on the board.</source>
        <translation>双击即可放到棋盘上。</translation>
    </message>
    <message>
        <source>Setting up the position</source>
        <translation>正在摆出局面</translation>
    </message>
    <message>
        <source>Take a position from the table</source>
        <translation>从表中取出局面</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <translation>棋盘上现在是 %1。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>已复制 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The table is saved.</source>
        <translation>表格已保存。</translation>
    </message>
</context>
<context>
    <name>nimscope::LosingChart</name>
    <message>
        <source>%1: where the player to move loses</source>
        <translation>%1：轮到的一方必败的局面</translation>
    </message>
    <message>
        <source>%1: where Alice loses if she starts</source>
        <translation>%1：Alice 先手必败的局面</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（反常规则）</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>not computed yet</source>
        <translation>尚未计算</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>Lost: %1 of the %2 positions of %3.</source>
        <translation>必败局面：%3 的 %2 个局面中有 %1 个。</translation>
    </message>
    <message>
        <source>The smallest are shown.</source>
        <translation>只显示最小的一些。</translation>
    </message>
    <message>
        <source>Some positions could not be solved.</source>
        <translation>有些局面未能求解。</translation>
    </message>
</context>
<context>
    <name>nimscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Who plays</source>
        <translation>对局双方(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export a figure…</source>
        <translation>导出插图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Go to the c&amp;hart</source>
        <translation>转到图表(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation>下一个图表(&amp;N)</translation>
    </message>
    <message>
        <source>Chart &amp;range…</source>
        <translation>图表范围(&amp;R)…</translation>
    </message>
    <message>
        <source>Chart as a &amp;table…</source>
        <translation>以表格查看图表(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Edit the position</source>
        <translation>编辑局面(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>P&amp;lay the game</source>
        <translation>进行对局(&amp;L)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;Two people</source>
        <translation>双人对局(&amp;T)</translation>
    </message>
    <message>
        <source>Engine plays &amp;Bob</source>
        <translation>引擎扮演 Bob(&amp;B)</translation>
    </message>
    <message>
        <source>Engine plays &amp;Alice</source>
        <translation>引擎扮演 Alice(&amp;A)</translation>
    </message>
    <message>
        <source>Engine plays b&amp;oth</source>
        <translation>引擎扮演双方(&amp;O)</translation>
    </message>
    <message>
        <source>Let the en&amp;gine move</source>
        <translation>让引擎走一步(&amp;G)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step forwar&amp;d</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>A&amp;nimate moves</source>
        <translation>操作动画(&amp;N)</translation>
    </message>
    <message>
        <source>Hide &amp;answers</source>
        <translation>隐藏答案(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;veal the next stage</source>
        <translation>揭晓下一阶段(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;step</source>
        <translation>下一步解析(&amp;S)</translation>
    </message>
    <message>
        <source>Previous st&amp;ep</source>
        <translation>上一步解析(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the h&amp;istory</source>
        <translation>转到历史(&amp;I)</translation>
    </message>
    <message>
        <source>Go to the n&amp;otes</source>
        <translation>转到笔记(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>Smaller te&amp;xt</source>
        <translation>缩小文字(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>粘贴局面(&amp;P)</translation>
    </message>
    <message>
        <source>Copy exact &amp;value</source>
        <translation>复制精确值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Type a position</source>
        <translation>输入局面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Random position</source>
        <translation>随机局面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the board</source>
        <translation>清空棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>Let the &amp;other player move</source>
        <translation>换另一方操作(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play the selected move</source>
        <translation>执行所选操作(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New chapter</source>
        <translation>新建章节(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Title, notes and question…</source>
        <translation>标题、笔记和问题(&amp;T)…</translation>
    </message>
    <message>
        <source>Move &amp;left</source>
        <translation>左移(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;right</source>
        <translation>右移(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move chapter</source>
        <translation>移除章节(&amp;M)</translation>
    </message>
    <message>
        <source>Ne&amp;xt chapter</source>
        <translation>下一章(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous chapter</source>
        <translation>上一章(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the &amp;board</source>
        <translation>转到棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the winning &amp;moves</source>
        <translation>转到必胜操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>本游戏的规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Nimscope</source>
        <translation>关于 Nimscope(&amp;A)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Figure settings</source>
        <translation>插图设置</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Enlar&amp;ge the chart</source>
        <translation>放大图表(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Add game…</source>
        <translation>添加游戏(&amp;A)…</translation>
    </message>
    <message>
        <source>Add game…</source>
        <translation>添加游戏…</translation>
    </message>
    <message>
        <source>Copy value as LaTe&amp;X</source>
        <translation>将值复制为 LaTeX(&amp;X)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Write r&amp;ules…</source>
        <translation>编写规则(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Find the pattern…</source>
        <translation>找规律(&amp;T)…</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Save your work.</source>
        <translation>内存不足，无法完成该操作。请保存你的工作。</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>章节(&amp;C)</translation>
    </message>
    <message>
        <source>Go to Wh&amp;y</source>
        <translation>转到解析(&amp;Y)</translation>
    </message>
    <message>
        <source>Notes and question…</source>
        <translation>笔记和问题…</translation>
    </message>
    <message>
        <source>&amp;Handout or answer key…</source>
        <translation>讲义或参考答案(&amp;H)…</translation>
    </message>
    <message>
        <source>S&amp;lides…</source>
        <translation>幻灯片(&amp;L)…</translation>
    </message>
    <message>
        <source>Chec&amp;k the move, then try again</source>
        <translation>检查这一步，然后重试(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Duplicate chapter</source>
        <translation>复制章节(&amp;D)</translation>
    </message>
    <message>
        <source>Rub out the arrows and rin&amp;gs</source>
        <translation>擦除箭头和圆圈(&amp;G)</translation>
    </message>
    <message>
        <source>Sho&amp;w the chart</source>
        <translation>显示图表(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Explain the symbols and terms</source>
        <translation>解释符号与术语(&amp;E)</translation>
    </message>
    <message>
        <source>Mi&amp;sère play</source>
        <translation>反常规则(&amp;S)</translation>
    </message>
    <message>
        <source>Misère &amp;quotient…</source>
        <translation>反常商(&amp;Q)…</translation>
    </message>
    <message>
        <source>Properties o&amp;f the value</source>
        <translation>值的性质(&amp;F)</translation>
    </message>
    <message>
        <source>N&amp;ame the position…</source>
        <translation>为局面命名(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open a class</source>
        <translation>打开一课(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Contents…</source>
        <translation>目录(&amp;C)…</translation>
    </message>
    <message>
        <source>Carry o&amp;n</source>
        <translation>继续学习(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Practice and class sheets…</source>
        <translation>练习与全班练习卷(&amp;P)…</translation>
    </message>
    <message>
        <source>Tutorial: give a &amp;class</source>
        <translation>教程：上一堂课(&amp;C)</translation>
    </message>
    <message>
        <source>Tutorial: solve a contest &amp;game</source>
        <translation>教程：解一道竞赛题(&amp;G)</translation>
    </message>
    <message>
        <source>Tutorial: make a &amp;figure</source>
        <translation>教程：制作插图(&amp;F)</translation>
    </message>
</context>
<context>
    <name>nimscope::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
</context>
<context>
    <name>nimscope::Match</name>
    <message>
        <source>The engine is thinking</source>
        <translation>引擎正在思考</translation>
    </message>
    <message>
        <source>The position has not been analysed yet.</source>
        <translation>此局面尚未分析。</translation>
    </message>
    <message>
        <source>Hint: look at %1.</source>
        <translation>提示：请留意%1。</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>No move wins, but the best try is in %1.</source>
        <translation>没有必胜操作，但最好的尝试在%1 中。</translation>
    </message>
    <message>
        <source>No move wins. The best try: %1.</source>
        <translation>没有必胜操作。最好的尝试：%1。</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>正在寻找提示</translation>
    </message>
    <message>
        <source>Checking the move</source>
        <translation>正在检查这一步</translation>
    </message>
    <message>
        <source>Play has come round to an earlier position. Endless play is a win for %1.</source>
        <translation>对局回到了之前的局面。永不结束则算 %1 获胜。</translation>
    </message>
    <message>
        <source>Play has come round to an earlier position. Endless play is a draw.</source>
        <translation>对局回到了之前的局面。永不结束则为和局。</translation>
    </message>
    <message>
        <source>%1 has no move left</source>
        <translation>%1 已无法操作</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw</source>
        <translation>游戏结束，结果为和局</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins by %2</source>
        <translation>游戏结束，%1 以 %2 分之差获胜</translation>
    </message>
    <message>
        <source>The game is over, and by its rules %1 wins</source>
        <translation>游戏结束，按规则 %1 获胜</translation>
    </message>
    <message>
        <source>This position has no whole analysis, so it cannot be played.</source>
        <translation>这个局面没有完整的分析，所以无法对局。</translation>
    </message>
    <message>
        <source>Who wins was out of reach, so the engine&apos;s move is a guess.</source>
        <translation>谁获胜超出了可计算的范围，所以引擎的操作只是猜测。</translation>
    </message>
    <message>
        <source>There is no hint until it is known who wins.</source>
        <translation>在知道谁获胜之前没有提示。</translation>
    </message>
    <message>
        <source>You play %1. Try to win.</source>
        <translation>你执 %1。试着获胜。</translation>
    </message>
    <message>
        <source>A winning move exists, but finding it was out of reach, so the engine&apos;s move is a guess.</source>
        <translation>必胜操作存在，但没能算出来，所以引擎这一步是猜的。</translation>
    </message>
</context>
<context>
    <name>nimscope::MisereChart</name>
    <message>
        <source>%1: misère and normal values</source>
        <translation>%1：反常值与正常值</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>堆的大小 $n$</translation>
    </message>
    <message>
        <source>misère value</source>
        <translation>反常值</translation>
    </message>
    <message>
        <source>SG value, under normal play</source>
        <translation>正常规则下的 SG 值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>尚未全部算出</translation>
    </message>
    <message>
        <source>n = %1: misère value %2, SG value %3</source>
        <translation>n = %1：反常值 %2，SG 值 %3</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1：尚未算出</translation>
    </message>
</context>
<context>
    <name>nimscope::MoveList</name>
    <message>
        <source>Winning moves</source>
        <translation>必胜操作</translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>执行此操作</translation>
    </message>
    <message>
        <source>The pages run from 1 to %1.</source>
        <translation>页码范围是 1 到 %1。</translation>
    </message>
    <message>
        <source>The winning moves are hidden.</source>
        <translation>必胜操作已隐藏。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘为空。</translation>
    </message>
    <message>
        <source>%1 has no winning move: against best play, whatever %1 does loses.</source>
        <translation>%1 没有必胜操作：只要对手采取最优策略，%1 怎么走都会输。</translation>
    </message>
    <message>
        <source>Winning moves (%1)</source>
        <translation>必胜操作（%1 种）</translation>
    </message>
    <message>
        <source>%1 has no move.</source>
        <translation>%1 无法操作。</translation>
    </message>
    <message>
        <source>Moves (%1)</source>
        <translation>操作 (%1)</translation>
    </message>
    <message>
        <source>Drawing moves (%1)</source>
        <translation>保和操作 (%1)</translation>
    </message>
    <message>
        <source>Drawing moves</source>
        <translation>保和操作</translation>
    </message>
    <message>
        <source>This position is too large for its moves to be rated.</source>
        <translation>这个局面太大，无法评估各个操作。</translation>
    </message>
    <message numerus="yes">
        <source>More may win: %1 move(s) are still to be tried.</source>
        <translation>
            <numerusform>可能还有必胜操作：还有 %1 种操作待尝试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More may win: %1 move(s) have not been tried.</source>
        <translation>
            <numerusform>可能还有必胜操作：有 %1 种操作尚未尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning moves (%1+)</source>
        <translation>必胜操作（至少 %1 种）</translation>
    </message>
    <message>
        <source>This position has too many moves to list or to play. Why shows who wins, and how.</source>
        <translation>这个局面的操作太多，无法列出，也无法走棋。“解析”会说明谁获胜以及如何获胜。</translation>
    </message>
    <message>
        <source>%1 has a winning move, but the proof does not say which, and no search has found it.</source>
        <translation>%1 有必胜操作，但证明没有指出是哪一种，搜索也没有找到。</translation>
    </message>
</context>
<context>
    <name>nimscope::MovePage</name>
    <message>
        <source>%1 (sum becomes %2)</source>
        <translation>%1（总和变为 %2）</translation>
    </message>
    <message>
        <source>%1 (sum %2)</source>
        <translation>%1（总和 %2）</translation>
    </message>
    <message>
        <source>%1 (score %2)</source>
        <translation>%1（得分 %2）</translation>
    </message>
    <message>
        <source>%1 (ends in %2)</source>
        <translation>%1（%2 步结束）</translation>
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
        <translation>第一页</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>»</source>
        <translation>»</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>最后一页</translation>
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
        <translation>%1：选择要操作的值</translation>
    </message>
    <message>
        <source>new nimber</source>
        <translation>新 Nim 数</translation>
    </message>
    <message>
        <source>one part</source>
        <translation>其中一份</translation>
    </message>
    <message>
        <source>%1: pick one of the dotted squares</source>
        <translation>%1：选择一个带圆点的格子作为目标</translation>
    </message>
    <message>
        <source>%1: pick a square with a dot</source>
        <translation>%1：选择一个带圆点的格子</translation>
    </message>
    <message>
        <source>%1: click an edge to cut, or type its number</source>
        <translation>%1：单击要砍的边，或输入它的编号</translation>
    </message>
    <message>
        <source>%1: click a line to cut along, or type the size of one part</source>
        <translation>%1：单击要切的线，或输入其中一份的大小</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>%1: pick a pile to take a stone from</source>
        <translation>%1：选择要取石子的石堆</translation>
    </message>
    <message>
        <source>%1: pick a pile for the first new stone</source>
        <translation>%1：选择第一颗新石子放入的石堆</translation>
    </message>
    <message>
        <source>%1: pick a pile for the second new stone</source>
        <translation>%1：选择第二颗新石子放入的石堆</translation>
    </message>
    <message>
        <source>%1: click a dot, or type how many to take</source>
        <translation>%1：单击圆点，或输入要取的数量</translation>
    </message>
    <message>
        <source>take</source>
        <translation>取走</translation>
    </message>
    <message>
        <source>%1: click a dot to split below it, or type the size of one part</source>
        <translation>%1：单击圆点在其下方拆分，或输入其中一份的大小</translation>
    </message>
    <message>
        <source>split off (0 for none)</source>
        <translation>分出（0 为不分）</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of one part, or 0 for no split, then Enter</source>
        <translation>还剩 %1 个。输入其中一份的大小（0 为不分），然后按 Enter</translation>
    </message>
    <message>
        <source>The other coins must lie to the left of the first one picked.</source>
        <translation>其余硬币必须在最先选的那枚的左边。</translation>
    </message>
    <message>
        <source>%1: pick the rightmost coin to turn, which shows heads</source>
        <translation>%1：选择要翻的最右一枚硬币，它须是正面</translation>
    </message>
    <message>
        <source>%1: pick the first coin of the run, or the same coin again</source>
        <translation>%1：选择这一段的第一枚硬币，或再选一次同一枚</translation>
    </message>
    <message>
        <source>%1: pick another coin to its left, or a picked one to finish</source>
        <translation>%1：再选左边的一枚，或选已选的硬币以结束</translation>
    </message>
    <message>
        <source>%1: type the size of one part</source>
        <translation>%1：输入其中一份的大小</translation>
    </message>
    <message>
        <source>%1: click a pin, or drag across two</source>
        <translation>%1：单击一个木瓶，或拖过两个</translation>
    </message>
    <message>
        <source>%1: type how many to take</source>
        <translation>%1：输入要取的数量</translation>
    </message>
    <message>
        <source>%1: pick a dotted square to shoot the arrow at</source>
        <translation>%1：选择一个带圆点的格子射箭</translation>
    </message>
    <message>
        <source>%1: pick a coin at either end</source>
        <translation>%1：请选择任一端的硬币</translation>
    </message>
    <message>
        <source>%1: choose a move from the list</source>
        <translation>%1：请从列表中选择操作</translation>
    </message>
    <message>
        <source>%1: pick a vertex with a ring</source>
        <translation>%1：请选择带圆环的顶点</translation>
    </message>
    <message>
        <source>%1: pick an edge</source>
        <translation>%1：请选择一条边</translation>
    </message>
    <message>
        <source>%1: pick the vertex to slide to</source>
        <translation>%1：请选择要移到的顶点</translation>
    </message>
    <message>
        <source>%1: pick a token, or drag it along an arrow</source>
        <translation>%1：请选择棋子，或沿箭头拖动它</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>No move changes both of those.</source>
        <translation>没有同时改变这两处的操作。</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Type what this number becomes: the least is %1, and the greatest %2</source>
        <translation>输入这个数要变成多少：最小 %1，最大 %2</translation>
    </message>
    <message>
        <source>%1 has no move here.</source>
        <translation>%1 在这里没有可行的操作。</translation>
    </message>
    <message>
        <source>%1 has no move that leaves %2 there.</source>
        <translation>%1 没有能使那里变为 %2 的操作。</translation>
    </message>
    <message>
        <source>%1 has no move that changes that.</source>
        <translation>%1 没有能改变那里的操作。</translation>
    </message>
    <message>
        <source>%1: pick another dot, or the same again to play the move shown</source>
        <translation>%1：再选一个圆点，或再选同一个以执行所示操作</translation>
    </message>
    <message>
        <source>%1: pick a dot for what else changes</source>
        <translation>%1：选择另一处要改变的圆点</translation>
    </message>
    <message>
        <source>%1: Enter picks this, and ↑ ↓ show others</source>
        <translation>%1：按 Enter 选定，按 ↑ ↓ 查看其他</translation>
    </message>
    <message>
        <source>%1: click a dot, or the card itself for a move that has none</source>
        <translation>%1：点击圆点；没有圆点的操作请点击卡片本身</translation>
    </message>
    <message>
        <source>%1: pick a number with a dot</source>
        <translation>%1：选择带圆点的数</translation>
    </message>
    <message>
        <source>%1: click a dot, or type what a number becomes</source>
        <translation>%1：点击圆点，或输入要变成的数</translation>
    </message>
    <message>
        <source>second part</source>
        <translation>第二部分</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of a second part, or 0 to leave two heaps, then Enter</source>
        <translation>还剩 %1 个。输入第二部分的大小（留两堆则输入 0），然后按 Enter</translation>
    </message>
    <message>
        <source>%1 are left. Type the size of a second part, then Enter</source>
        <translation>还剩 %1 个。输入第二部分的大小，然后按 Enter</translation>
    </message>
    <message>
        <source>%1: pick a domino with a dot, or drag it to one side</source>
        <translation>%1：选一张带点的骨牌，或把它拖向一侧</translation>
    </message>
    <message>
        <source>%1: pick a square to bite at</source>
        <translation>%1：选择要咬的格</translation>
    </message>
    <message>
        <source>%1: pick a dotted coin as the opposite corner</source>
        <translation>%1：选一枚带点的硬币作为对角</translation>
    </message>
    <message>
        <source>%1: pick a head with a dot as the lower right corner</source>
        <translation>%1：选一枚带点的正面作为右下角</translation>
    </message>
    <message>
        <source>%1: take from another heap too, or press Enter to end the move</source>
        <translation>%1：再从另一堆取，或按 Enter 结束这一步</translation>
    </message>
    <message>
        <source>%1: click a dot in each heap to take from, or type how many</source>
        <translation>%1：在要取的每一堆中点一个圆点，或输入数量</translation>
    </message>
    <message>
        <source>End the move</source>
        <translation>结束这一步</translation>
    </message>
    <message>
        <source>%1: pick a checker with a dot, or drag it along its row</source>
        <translation>%1：选一枚带点的棋子，或沿本行拖动它</translation>
    </message>
    <message>
        <source>%1: pick a dotted cell, or type its number</source>
        <translation>%1：选一个带点的格，或输入它的编号</translation>
    </message>
    <message>
        <source>%1: pick a coin with a dot, or drag it to the left</source>
        <translation>%1：选一枚带点的硬币，或把它向左拖</translation>
    </message>
    <message>
        <source>to cell</source>
        <translation>移到格</translation>
    </message>
</context>
<context>
    <name>nimscope::NotesPanel</name>
    <message>
        <source>This chapter has no notes. Double-click here to write some.</source>
        <translation>本章没有笔记。双击此处即可撰写。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>nimscope::Notice</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeLine</name>
    <message>
        <source>the position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>error in the script</source>
        <translation>脚本出错</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>尚未全部算出</translation>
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
        <translation>后手</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>胜者</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeMap</name>
    <message>
        <source>the position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>not all computed</source>
        <translation>尚未全部算出</translation>
    </message>
    <message>
        <source>(shaded by %1)</source>
        <translation>（深浅表示%1）</translation>
    </message>
    <message>
        <source>! error in the script</source>
        <translation>! 脚本出错</translation>
    </message>
</context>
<context>
    <name>nimscope::OutcomeTask</name>
    <message>
        <source>Finding who wins</source>
        <translation>正在判断谁获胜</translation>
    </message>
    <message>
        <source>Finding who wins, and how</source>
        <translation>正在判断谁获胜以及如何获胜</translation>
    </message>
</context>
<context>
    <name>nimscope::PairMap</name>
    <message>
        <source>%1: SG value by pair</source>
        <translation>%1：各数对的 SG 值</translation>
    </message>
    <message>
        <source>cold: SG value 0</source>
        <translation>必败：SG 值为 0</translation>
    </message>
    <message>
        <source>(%1, %2): SG value %3</source>
        <translation>(%1, %2)：SG 值 %3</translation>
    </message>
    <message>
        <source>(a sample of the cells)</source>
        <translation>（部分格子的抽样）</translation>
    </message>
    <message>
        <source>Value map</source>
        <translation>值分布图</translation>
    </message>
    <message>
        <source>%1: value by pair</source>
        <translation>%1：各数对的值</translation>
    </message>
    <message>
        <source>(%1, %2): value %3</source>
        <translation>(%1, %2)：值 %3</translation>
    </message>
    <message>
        <source>(%1, %2): error
%3</source>
        <translation>(%1, %2)：出错
%3</translation>
    </message>
    <message>
        <source>(%1, %2): can lead to an error
%3</source>
        <translation>(%1, %2)：可能导致出错
%3</translation>
    </message>
    <message>
        <source>! error in the script</source>
        <translation>! 脚本出错</translation>
    </message>
    <message>
        <source>? can lead to an error</source>
        <translation>? 可能导致出错</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>value 0: the player to move loses</source>
        <translation>值为 0：轮到的一方负</translation>
    </message>
</context>
<context>
    <name>nimscope::PatternPanel</name>
    <message>
        <source>Find the pattern</source>
        <translation>找规律</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>猜测(&amp;G)</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>&amp;Ranges</source>
        <translation>范围(&amp;R)</translation>
    </message>
    <message>
        <source>Such as x=1..50, a=lists(5,0..3), s=words(6,ab) or g=grids(2x3,.x). A bare number is the last of each count.</source>
        <translation>如 x=1..50、a=lists(5,0..3)、s=words(6,ab) 或 g=grids(2x3,.x)。只写一个数表示每个数的上限。</translation>
    </message>
    <message>
        <source>Without this, the parameters stay as they are on the board</source>
        <translation>不勾选时，参数保持棋盘上的值</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>规律(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Put a game of your own on the board, or one whose state is one count, such as a heap game.</source>
        <translation>请在棋盘上放一个自己的游戏，或状态为一个数的游戏，如取子游戏。</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（反常规则）</translation>
    </message>
    <message>
        <source>For &amp;all %1</source>
        <translation>对所有 %1(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>列出(&amp;L)</translation>
    </message>
</context>
<context>
    <name>nimscope::PlayBar</name>
    <message>
        <source>Who plays</source>
        <translation>对局双方</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人对局</translation>
    </message>
    <message>
        <source>Engine plays Bob</source>
        <translation>引擎扮演 Bob</translation>
    </message>
    <message>
        <source>Engine plays Alice</source>
        <translation>引擎扮演 Alice</translation>
    </message>
    <message>
        <source>Engine plays both</source>
        <translation>引擎扮演双方</translation>
    </message>
    <message>
        <source>The engine is moving for %1…</source>
        <translation>引擎正在替 %1 操作…</translation>
    </message>
    <message>
        <source>The engine waits: press E to let it move</source>
        <translation>引擎等待中：按 E 让它走一步</translation>
    </message>
    <message>
        <source>Press W to take the move back and try again</source>
        <translation>按 W 撤回这一步并重试</translation>
    </message>
</context>
<context>
    <name>nimscope::PositionActions</name>
    <message>
        <source>Add a game</source>
        <translation>添加游戏</translation>
    </message>
    <message>
        <source>Random position</source>
        <translation>随机局面</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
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
        <translation>局面的文本形式。可在此输入，或编辑棋盘。</translation>
    </message>
    <message>
        <source>Type a position, such as stones(1,0,5) or coins(5,1) + coins(0,1)</source>
        <translation>输入局面，如 stones(1,0,5) 或 coins(5,1) + coins(0,1)</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>输入局面</translation>
    </message>
    <message>
        <source>The pasted text was not used: %1</source>
        <translation>未采用粘贴的文本：%1</translation>
    </message>
    <message>
        <source>%1 The board shows the last good position.</source>
        <translation>%1棋盘显示的是上一个有效局面。</translation>
    </message>
    <message>
        <source>The position is too long to show here. Ctrl+C copies it.</source>
        <translation>局面太长，无法在此显示。按 Ctrl+C 可复制。</translation>
    </message>
</context>
<context>
    <name>nimscope::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation>题数(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Misère play</source>
        <translation>反常规则(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>题型(&amp;Q)</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁获胜？</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找出必胜操作</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>求值</translation>
    </message>
    <message>
        <source>Find every winning move</source>
        <translation>找出所有必胜操作</translation>
    </message>
    <message>
        <source>Mark each position of the game graph</source>
        <translation>标记博弈图中的每个局面</translation>
    </message>
    <message>
        <source>Mark each size of heap</source>
        <translation>标记每种大小的堆</translation>
    </message>
    <message>
        <source>A different sheet for each student</source>
        <translation>每名学生一份不同的练习卷</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>游戏的名称</translation>
    </message>
    <message>
        <source>St&amp;udents</source>
        <translation>学生人数(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>姓名(&amp;N)</translation>
    </message>
    <message>
        <source>Optional. Paste one name to a line.</source>
        <translation>可不填。每行粘贴一个姓名。</translation>
    </message>
    <message>
        <source>Save the sheets and their &amp;key…</source>
        <translation>保存练习卷和答案(&amp;K)…</translation>
    </message>
    <message>
        <source>The kinds of question come in turn. The same settings and seed give the same exercises on any computer.</source>
        <translation>各种题型轮流出现。设置和种子相同时，在任何电脑上都得到相同的练习。</translation>
    </message>
    <message>
        <source>Start &amp;practice</source>
        <translation>开始练习(&amp;P)</translation>
    </message>
    <message>
        <source>Setting the exercises</source>
        <translation>正在出题</translation>
    </message>
    <message>
        <source>Save the sheets</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 答案</translation>
    </message>
    <message>
        <source>The key goes to %1, which exists already. Replace it?</source>
        <translation>答案将存为 %1，但该文件已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Writing the PDFs</source>
        <translation>正在写入 PDF</translation>
    </message>
    <message>
        <source>Saved as %1, with the key as %2.</source>
        <translation>已存为 %1，答案存为 %2。</translation>
    </message>
</context>
<context>
    <name>nimscope::Presenter</name>
    <message>
        <source>Page Down reveals the next step. Drag with the right button to draw. Esc ends the class.</source>
        <translation>按 Page Down 揭晓下一步。按住右键拖动可画标注。按 Esc 结束授课。</translation>
    </message>
</context>
<context>
    <name>nimscope::PropertiesPanel</name>
    <message>
        <source>Finding the properties</source>
        <translation>正在求性质</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Only a game that must end, under normal play and with no score, has these properties.</source>
        <translation>只有必定结束、采用正常规则且不计分的游戏才有这些性质。</translation>
    </message>
    <message>
        <source>The properties need the value, which is not known yet.</source>
        <translation>这些性质需要值，而值还未知。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>nimscope::Quiz</name>
    <message>
        <source>“%1” wins.</source>
        <translation>“%1”是必胜操作。</translation>
    </message>
    <message>
        <source>Setting the question</source>
        <translation>正在出题</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ 正确：%1</translation>
    </message>
    <message>
        <source>✗ Not quite: %1</source>
        <translation>✗ 不对：%1</translation>
    </message>
    <message>
        <source>The vote: %1 wins.</source>
        <translation>投票结果：%1 获胜。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” wins. You have found %n winning move(s).</source>
        <translation>
            <numerusform>“%1”是必胜操作。你已找到 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the answer</source>
        <translation>正在检查答案</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>值为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong, and are crossed out.</source>
        <translation>
            <numerusform>有 %n 个标记错误，已被划掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No mark is wrong so far, and %n position(s) are left to mark.</source>
        <translation>
            <numerusform>目前的标记都正确，还有 %n 个局面待标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>所有标记都正确。</translation>
    </message>
    <message>
        <source>No other move wins.</source>
        <translation>没有其他必胜操作了。</translation>
    </message>
    <message>
        <source>There is another winning move.</source>
        <translation>还有别的必胜操作。</translation>
    </message>
    <message>
        <source>“%1” holds the draw.</source>
        <translation>“%1”能保住和局。</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>这是和局。</translation>
    </message>
    <message>
        <source>The vote: a draw.</source>
        <translation>投票结果：和局。</translation>
    </message>
    <message>
        <source>That cannot be checked until the search has tried every move.</source>
        <translation>要等搜索尝试完所有操作，才能检查这一点。</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>正在寻找提示</translation>
    </message>
    <message>
        <source>%1 cannot force a win. Play as %1 against the engine to see why, or answer again.</source>
        <translation>%1 无法保证获胜。可以执 %1 与引擎对局看看原因，或重新作答。</translation>
    </message>
    <message>
        <source>One of the players can force a win.</source>
        <translation>有一方一定能赢。</translation>
    </message>
    <message>
        <source>The value is not %1. %2</source>
        <translation>值不是 %1。%2</translation>
    </message>
    <message>
        <source>The SG value is %1.</source>
        <translation>SG 值是 %1。</translation>
    </message>
    <message>
        <source>Type a whole number, such as 2.</source>
        <translation>请输入一个整数，如 2。</translation>
    </message>
</context>
<context>
    <name>nimscope::QuotientDialog</name>
    <message>
        <source>Misère quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>&amp;Heaps up to</source>
        <translation>堆的上限(&amp;H)</translation>
    </message>
    <message>
        <source>Finding the quotient</source>
        <translation>正在求反常商</translation>
    </message>
    <message>
        <source>To judge a sum of such heaps under misère play, multiply their elements and simplify by the relations. The player to move loses just when the product is in the P-portion.</source>
        <translation>要按反常规则判定这些堆的和，把各堆的元素相乘，再用关系式化简。当且仅当乘积属于 P 部分时，轮到的一方必败。</translation>
    </message>
    <message numerus="yes">
        <source>The quotient has %n element(s)</source>
        <translation>
            <numerusform>反常商有 %n 个元素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The P-portion has %n element(s)</source>
        <translation>
            <numerusform>P 部分有 %n 个元素</numerusform>
        </translation>
    </message>
    <message>
        <source>The element of each heap</source>
        <translation>各堆的元素</translation>
    </message>
    <message>
        <source>A misère quotient is of an impartial game of heaps. Put one on the board, such as kayles(12).</source>
        <translation>反常商是针对公平的堆游戏而言的。请在棋盘上放一个，如 kayles(12)。</translation>
    </message>
</context>
<context>
    <name>nimscope::RangeDialog</name>
    <message>
        <source>Range of the chart</source>
        <translation>图表范围</translation>
    </message>
    <message>
        <source>On the chart itself: turn the wheel or drag a band to zoom, and drag with Shift to pan. Keys: + − ← → Home.</source>
        <translation>也可直接在图表上操作：滚动滚轮或拖选区域以缩放，按住 Shift 拖动以平移。按键：+ − ← → Home。</translation>
    </message>
</context>
<context>
    <name>nimscope::RangeEdit</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>nimscope::Reasoning</name>
    <message>
        <source>Working out why</source>
        <translation>正在生成解析</translation>
    </message>
</context>
<context>
    <name>nimscope::Review</name>
    <message>
        <source>Judging the moves</source>
        <translation>正在评判各步操作</translation>
    </message>
</context>
<context>
    <name>nimscope::RuleEditor</name>
    <message>
        <source>Write rules</source>
        <translation>编写规则</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Start from ▾</source>
        <translation>模板(&amp;S) ▾</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>The rules, in Lua</source>
        <translation>用 Lua 写的规则</translation>
    </message>
    <message>
        <source>Small states</source>
        <translation>小状态</translation>
    </message>
    <message>
        <source>&amp;Use these rules</source>
        <translation>使用这些规则(&amp;U)</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Start from has a small game for each kind of state. In moves, move(…) offers a new state, split(…) a sum of states, and score(points, …) a move that gains points. At hand are with, without, min, max, abs, gcd, isprime, sum, xor, label and print.</source>
        <translation>模板中每种状态都有一个小游戏。在 moves 中，move(…) 给出新状态，split(…) 给出状态之和，score(points, …) 给出得分的操作。可以直接使用 with、without、min、max、abs、gcd、isprime、sum、xor、label 和 print。</translation>
    </message>
    <message>
        <source>What it &amp;prints</source>
        <translation>打印的内容(&amp;P)</translation>
    </message>
    <message>
        <source>In this document: %1</source>
        <translation>本文档中：%1</translation>
    </message>
    <message>
        <source>One count: take up to half</source>
        <translation>一个数：最多取一半</translation>
    </message>
    <message>
        <source>One count: take 1, 3 or 4</source>
        <translation>一个数：取 1、3 或 4 个</translation>
    </message>
    <message>
        <source>A heap that splits in two</source>
        <translation>一分为二的堆</translation>
    </message>
    <message>
        <source>Two counts: Euclid&apos;s game</source>
        <translation>两个数：欧几里得游戏</translation>
    </message>
    <message>
        <source>Different moves for Alice and Bob: gold and silver</source>
        <translation>Alice 与 Bob 的操作不同：金币与银币</translation>
    </message>
    <message>
        <source>Parameters: take from lo to hi</source>
        <translation>参数：取 lo 到 hi 个</translation>
    </message>
    <message>
        <source>A start: take up to twice the last take</source>
        <translation>start：最多取上次的两倍</translation>
    </message>
    <message>
        <source>A list: move balls down the stairs</source>
        <translation>列表：把球移下台阶</translation>
    </message>
    <message>
        <source>A multiset, and misère play: the last to take loses</source>
        <translation>多重集与反常规则：取最后一个者负</translation>
    </message>
    <message>
        <source>A word: erase letters</source>
        <translation>单词：擦去字母</translation>
    </message>
    <message>
        <source>A grid, with pieces and named moves: keep the discs apart</source>
        <translation>带棋子和操作名的网格：棋子互不相邻</translation>
    </message>
    <message>
        <source>A score: take from either end</source>
        <translation>计分：从任一端取</translation>
    </message>
    <message>
        <source>An ending of its own: Alice wants an even total</source>
        <translation>自定义结局：Alice 想让总和为偶数</translation>
    </message>
    <message>
        <source>Cycles and draws: halve or add</source>
        <translation>循环与和局：减半或增加</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>……还有 %1 行。</translation>
    </message>
</context>
<context>
    <name>nimscope::RulesPanel</name>
    <message>
        <source>A sum of games</source>
        <translation>游戏的和</translation>
    </message>
    <message>
        <source>A minus sign</source>
        <translation>负号</translation>
    </message>
    <message>
        <source>In a game with a minus sign, Alice has Bob&apos;s moves and Bob has Alice&apos;s.</source>
        <translation>在带负号的游戏中，Alice 和 Bob 可做的操作互换。</translation>
    </message>
    <message>
        <source>Editing the board</source>
        <translation>编辑棋盘</translation>
    </message>
    <message>
        <source>Click a count to type it, or use − and +, or turn the wheel over a card. Right-click to insert or remove.</source>
        <translation>单击数量即可输入，也可使用 − 和 +，或在卡片上滚动滚轮。右键单击可插入或移除。</translation>
    </message>
    <message>
        <source>By keyboard: ← → choose, ↑ ↓ or digits change a count, Insert adds and Delete removes.</source>
        <translation>键盘：← → 选择，↑ ↓ 或数字键更改数量，Insert 添加，Delete 移除。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Choose Play. In a row of piles, pick the pile to take from and then the two to add to. In a stack, click a dot to take from there up, or to cut there. Among coins to turn, pick the rightmost first.</source>
        <translation>选择“对局”。在一排石堆中，先选要取石子的一堆，再选要放入的两堆。在一摞棋子中，单击圆点即从那里往上取走，或在那里切开。翻硬币时，先选最右的一枚。</translation>
    </message>
    <message>
        <source>By keyboard: ← → choose, Enter picks, ↓ steps through a stack&apos;s moves, and digits say how many to take.</source>
        <translation>用键盘：← → 选择，Enter 确认，↓ 逐个查看一摞中的操作，数字表示要取的数量。</translation>
    </message>
    <message>
        <source>Boards and drawings</source>
        <translation>棋盘与图形</translation>
    </message>
    <message>
        <source>To edit, click a square to change it, an edge to recolour it, or a ⊕ to grow an edge. Right-click for more. To play, click a dotted square or an edge.</source>
        <translation>编辑时，单击格子可更改它，单击边可换色，单击 ⊕ 可长出新边。右键有更多操作。对局时，单击带圆点的格子或一条边。</translation>
    </message>
    <message>
        <source>By keyboard: the arrow keys choose, and Enter acts.</source>
        <translation>用键盘：方向键选择，Enter 执行。</translation>
    </message>
    <message>
        <source>You can drag a piece too. Drag with the right button to draw an arrow, or right-click for a ring.</source>
        <translation>也可以拖动棋子。按住右键拖动可画箭头，右键单击可画圆圈。</translation>
    </message>
</context>
<context>
    <name>nimscope::ScatterChart</name>
    <message>
        <source>%1: the heaps with SG value 0</source>
        <translation>%1：SG 值为 0 的堆</translation>
    </message>
    <message>
        <source>%1: SG value by heap size</source>
        <translation>%1：各大小的堆的 SG 值</translation>
    </message>
    <message>
        <source>zeros so far</source>
        <translation>零的累计个数</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>one period</source>
        <translation>一个周期</translation>
    </message>
    <message>
        <source>preperiod</source>
        <translation>前周期</translation>
    </message>
    <message>
        <source>a heap</source>
        <translation>局面中的堆</translation>
    </message>
    <message>
        <source>heap size $n$</source>
        <translation>堆的大小 $n$</translation>
    </message>
</context>
<context>
    <name>nimscope::ScriptActions</name>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
</context>
<context>
    <name>nimscope::SectionParts</name>
    <message>
        <source>%1 moves first.</source>
        <translation>%1 先手。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>值为 %1。</translation>
    </message>
    <message>
        <source>Winning moves (%1):</source>
        <translation>必胜操作（%1 种）：</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>这是和局。</translation>
    </message>
    <message>
        <source>The final score is %1.</source>
        <translation>最终得分是 %1。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>该局面为 %1。</translation>
    </message>
    <message>
        <source>Hint %1 of %2.</source>
        <translation>提示 %1 / %2。</translation>
    </message>
    <message>
        <source>Hint %1.</source>
        <translation>提示 %1。</translation>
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
        <translation>显示多少个值</translation>
    </message>
    <message>
        <source>Zeros only</source>
        <translation>只看零</translation>
    </message>
    <message>
        <source>Show only where the value is 0</source>
        <translation>只显示值为 0 的位置</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>The base in which n is written</source>
        <translation>n 的书写进制</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Width of a row</source>
        <translation>每行的宽度</translation>
    </message>
    <message>
        <source>Copy ▾</source>
        <translation>复制 ▾</translation>
    </message>
    <message>
        <source>Copy the values in view</source>
        <translation>复制当前范围内的值</translation>
    </message>
    <message>
        <source>Find period</source>
        <translation>寻找周期</translation>
    </message>
    <message>
        <source>Compute on until a period is proved</source>
        <translation>继续计算，直到证明周期</translation>
    </message>
    <message>
        <source>n in base %1</source>
        <translation>n（%1 进制）</translation>
    </message>
    <message>
        <source>Base %1 ▾</source>
        <translation>%1 进制 ▾</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>As a C++ array</source>
        <translation>复制为 C++ 数组</translation>
    </message>
    <message>
        <source>As a comma list, for OEIS</source>
        <translation>复制为逗号列表（用于 OEIS）</translation>
    </message>
    <message>
        <source>Proof of the period…</source>
        <translation>周期的证明…</translation>
    </message>
    <message>
        <source>Proof of the period</source>
        <translation>周期的证明</translation>
    </message>
    <message>
        <source>Pattern…</source>
        <translation>找规律…</translation>
    </message>
</context>
<context>
    <name>nimscope::SequenceChart</name>
    <message numerus="yes">
        <source>(%n bag(s) off this chart)</source>
        <translation>
            <numerusform>（%n 袋在图表范围外）</numerusform>
        </translation>
    </message>
    <message>
        <source>Computed up to n = %1</source>
        <translation>已算到 n = %1</translation>
    </message>
    <message>
        <source>n in base %1</source>
        <translation>n（%1 进制）</translation>
    </message>
    <message>
        <source>n = %1: not computed yet</source>
        <translation>n = %1：尚未计算</translation>
    </message>
    <message>
        <source>n = %1: SG value %2</source>
        <translation>n = %1：SG 值 %2</translation>
    </message>
    <message>
        <source>$d$ = gold − 2 · silver</source>
        <translation>$d$ = 金币 − 2 · 银币</translation>
    </message>
    <message>
        <source>even $d$</source>
        <translation>$d$ 为偶数</translation>
    </message>
    <message>
        <source>odd $d$</source>
        <translation>$d$ 为奇数</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>局面中的袋</translation>
    </message>
</context>
<context>
    <name>nimscope::SgChart</name>
    <message>
        <source>SG values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>SG value by pile index, in row %1</source>
        <translation>排 %1 中各石堆的 SG 值</translation>
    </message>
    <message>
        <source>SG value by pile index</source>
        <translation>各石堆的 SG 值</translation>
    </message>
    <message>
        <source>pile index</source>
        <translation>石堆编号</translation>
    </message>
    <message>
        <source>odd pile: counts</source>
        <translation>奇数颗：计入</translation>
    </message>
    <message>
        <source>even pile: cancels</source>
        <translation>偶数颗：抵消</translation>
    </message>
    <message>
        <source>%1: SG value %2</source>
        <translation>%1：SG 值 %2</translation>
    </message>
    <message>
        <source>count %1: odd, so it counts</source>
        <translation>数量 %1：奇数，计入</translation>
    </message>
    <message>
        <source>count %1: even, so it cancels</source>
        <translation>数量 %1：偶数，抵消</translation>
    </message>
    <message>
        <source>winning moves from here: %1</source>
        <translation>从此处出发的必胜操作：%1</translation>
    </message>
    <message>
        <source>SG value by coin, in row %1</source>
        <translation>排 %1 中各硬币的 SG 值</translation>
    </message>
    <message>
        <source>SG value by coin</source>
        <translation>各硬币的 SG 值</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>heads: counts</source>
        <translation>正面：计入</translation>
    </message>
    <message>
        <source>tails: does not</source>
        <translation>反面：不计</translation>
    </message>
    <message>
        <source>SG value</source>
        <translation>SG 值</translation>
    </message>
</context>
<context>
    <name>nimscope::StepPicture</name>
    <message>
        <source>filled: some option has this value</source>
        <translation>实心：有选项取此值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>无法操作</translation>
    </message>
</context>
<context>
    <name>nimscope::StripDiagram</name>
    <message>
        <source>cells %1 to %2, empty</source>
        <translation>格 %1 至 %2，空</translation>
    </message>
    <message>
        <source>cell %1, coins: %2</source>
        <translation>格 %1，硬币：%2</translation>
    </message>
    <message>
        <source>the first %1 of %2 coins</source>
        <translation>%2 枚硬币中的前 %1 枚</translation>
    </message>
</context>
<context>
    <name>nimscope::Study</name>
    <message>
        <source>Analysing the position</source>
        <translation>正在分析局面</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>未作任何更改：%1。</translation>
    </message>
    <message>
        <source>Change who moves</source>
        <translation>更换操作方</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Play goes on in this new chapter. The moves so far are kept in “%1”.</source>
        <translation>对局在这个新章节中继续。此前的操作保留在“%1”中。</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>在棋盘上标注</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>擦除箭头和圆圈</translation>
    </message>
    <message>
        <source>Looking for a quicker way</source>
        <translation>正在寻找更快的办法</translation>
    </message>
</context>
<context>
    <name>nimscope::ThermographChart</name>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>Of one game</source>
        <translation>单个游戏</translation>
    </message>
    <message>
        <source>Thermograph of %1</source>
        <translation>温度图：%1</translation>
    </message>
    <message>
        <source>Thermograph of the sum</source>
        <translation>总和的温度图</translation>
    </message>
    <message>
        <source>value, growing to the left</source>
        <translation>值（向左增大）</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>temperature %1, mean m = %2</source>
        <translation>温度 %1，均值 m = %2</translation>
    </message>
    <message>
        <source>temperature %1, mean %2</source>
        <translation>温度 %1，均值 %2</translation>
    </message>
    <message>
        <source>temperature %1, mean %2
Alice&apos;s stop %3, Bob&apos;s stop %4</source>
        <translation>温度 %1，均值 %2
Alice 的停止值 %3，Bob 的停止值 %4</translation>
    </message>
    <message>
        <source>Alice starts</source>
        <translation>Alice 先手</translation>
    </message>
    <message>
        <source>Bob starts</source>
        <translation>Bob 先手</translation>
    </message>
    <message>
        <source>%1: thermograph</source>
        <translation>%1：温度图</translation>
    </message>
    <message>
        <source>cooled by %1: stops %2 and %3</source>
        <translation>冷却 %1：停止值为 %2 和 %3</translation>
    </message>
</context>
<context>
    <name>nimscope::TreeDiagram</name>
    <message>
        <source>blue edge %1</source>
        <translation>蓝边 %1</translation>
    </message>
    <message>
        <source>red edge %1</source>
        <translation>红边 %1</translation>
    </message>
    <message>
        <source>green edge %1</source>
        <translation>绿边 %1</translation>
    </message>
    <message>
        <source>the first %1 of %2 edges</source>
        <translation>%2 条边中的前 %1 条</translation>
    </message>
</context>
<context>
    <name>nimscope::TypingDialog</name>
    <message>
        <source>Discard what you have typed?</source>
        <translation>要放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep editing</source>
        <translation>继续编辑(&amp;K)</translation>
    </message>
</context>
<context>
    <name>nimscope::VerdictBar</name>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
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
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Reveal the next stage of the answer (R)</source>
        <translation>揭晓答案的下一阶段（R）</translation>
    </message>
    <message>
        <source>Who moves</source>
        <translation>轮到谁</translation>
    </message>
    <message>
        <source>Alice to move</source>
        <translation>轮到 Alice</translation>
    </message>
    <message>
        <source>Bob to move</source>
        <translation>轮到 Bob</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>Game over: %1 wins</source>
        <translation>游戏结束：%1 获胜</translation>
    </message>
    <message>
        <source>Allow more time and memory</source>
        <translation>允许更多时间和内存</translation>
    </message>
    <message>
        <source>such as *2 or 3/4</source>
        <translation>如 *2 或 3/4</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>That move loses</source>
        <translation>这一步会输</translation>
    </message>
    <message>
        <source>&amp;That is all</source>
        <translation>就这些(&amp;T)</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>检查(&amp;K)</translation>
    </message>
    <message>
        <source>Try again (W)</source>
        <translation>重试（W）</translation>
    </message>
    <message>
        <source>Check the move (W)</source>
        <translation>检查这一步（W）</translation>
    </message>
    <message>
        <source>Does that move win?</source>
        <translation>这一步能赢吗？</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>和局(&amp;D)</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>反常</translation>
    </message>
    <message>
        <source>Misère play: who cannot move wins (Ctrl+Shift+E)</source>
        <translation>反常规则：无法操作者获胜 (Ctrl+Shift+E)</translation>
    </message>
    <message>
        <source>Change the ending</source>
        <translation>更改胜负规则</translation>
    </message>
    <message>
        <source>That move only draws</source>
        <translation>这一操作只能求和</translation>
    </message>
    <message>
        <source>Game over: a draw</source>
        <translation>对局结束：和局</translation>
    </message>
    <message numerus="yes">
        <source>%1 winning move(s)</source>
        <translation>
            <numerusform>%1 个必胜操作</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 drawing move(s)</source>
        <translation>
            <numerusform>%1 个保和操作</numerusform>
        </translation>
    </message>
    <message>
        <source>the totals end equal</source>
        <translation>最终总分相同</translation>
    </message>
    <message>
        <source>%1 ends %2 ahead</source>
        <translation>%1 最终领先 %2 分</translation>
    </message>
    <message numerus="yes">
        <source>ends in %1 move(s)</source>
        <translation>
            <numerusform>%1 步后结束</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>%1 wins if %2 starts</source>
        <translation>若 %2 先手，则 %1 获胜</translation>
    </message>
    <message>
        <source>Who wins is out of reach</source>
        <translation>谁获胜超出了可计算的范围</translation>
    </message>
    <message numerus="yes">
        <source>at least %1 winning move(s)</source>
        <translation>
            <numerusform>至少 %1 种必胜操作</numerusform>
        </translation>
    </message>
    <message>
        <source>looking for the value…</source>
        <translation>正在求值…</translation>
    </message>
    <message>
        <source>the value is out of reach</source>
        <translation>值超出了可计算的范围</translation>
    </message>
    <message>
        <source>the value is not known</source>
        <translation>值未知</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Give the next hint (T)</source>
        <translation>给出下一条提示 (T)</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>显示答案(&amp;S)</translation>
    </message>
    <message>
        <source>Back to the &amp;question</source>
        <translation>回到题目(&amp;Q)</translation>
    </message>
    <message>
        <source>Playing it out</source>
        <translation>对局验证中</translation>
    </message>
    <message>
        <source>&amp;Play it out</source>
        <translation>下下看(&amp;P)</translation>
    </message>
    <message>
        <source>Let the engine start</source>
        <translation>让引擎先走</translation>
    </message>
    <message>
        <source>a winning move exists, but none has been found</source>
        <translation>必胜操作存在，但尚未找到</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>一个整数</translation>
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
        <translation>上一步</translation>
    </message>
    <message>
        <source>▶</source>
        <translation>▶</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>The answers are hidden. ▶ reveals them, a step at a time.</source>
        <translation>答案已隐藏。按 ▶ 可逐步揭晓。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>There is nothing to explain until it is known who wins.</source>
        <translation>在知道谁获胜之前没有可解释的内容。</translation>
    </message>
    <message>
        <source>▶ shows the engine&apos;s reasoning. It may use ideas from later classes.</source>
        <translation>▶ 显示引擎的推理。它可能用到后面课程的内容。</translation>
    </message>
</context>
<context>
    <name>nimscope::WorksheetPainter</name>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1：参考答案</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>姓名：______________________</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>练习卷 %1</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>练习卷 %1：%2</translation>
    </message>
</context>
<context>
    <name>nimscope::Workspace</name>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>New chapter</source>
        <translation>新建章节</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜操作</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>性质</translation>
    </message>
</context>
<context>
    <name>nimscope::WrapChart</name>
    <message>
        <source>Wrap</source>
        <translation>折行</translation>
    </message>
    <message>
        <source>%1: SG values in rows of %2</source>
        <translation>%1：SG 值，每行 %2 个</translation>
    </message>
    <message>
        <source>n mod %1</source>
        <translation>n 除以 %1 的余数</translation>
    </message>
    <message>
        <source>The first %1 values of the range</source>
        <translation>范围内的前 %1 个值</translation>
    </message>
    <message>
        <source>exception to the period</source>
        <translation>周期的例外</translation>
    </message>
    <message>
        <source>SG value 0</source>
        <translation>SG 值为 0</translation>
    </message>
</context>
</TS>
