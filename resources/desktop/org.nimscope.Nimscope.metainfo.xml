<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nimscope.Nimscope</id>
  <name>Nimscope</name>
  <summary>A workbench for combinatorial games</summary>
  <summary xml:lang="zh_CN">组合博弈工作台</summary>
  <summary xml:lang="ja">組合せゲームのワークベンチ</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Edit a position and see at once who wins, why, and which moves win. Play it against a perfect
      engine, chart its exact values, and export the figure for a slide or a paper.
    </p>
    <p xml:lang="zh_CN">编辑局面，立即看到谁获胜、为什么，以及哪些操作必胜。与完美的引擎对弈，绘制精确数值的图表，并导出到幻灯片或论文。</p>
    <p xml:lang="ja">局面を編集すると、勝者とその理由、必勝手がすぐに分かります。完璧なエンジンと対局し、厳密な値をグラフにして、スライドや論文用に書き出せます。</p>
  </description>
  <launchable type="desktop-id">org.nimscope.Nimscope.desktop</launchable>
  <provides>
    <binary>nimscope</binary>
    <binary>nimscope-cli</binary>
    <mediatype>application/x-nimscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
