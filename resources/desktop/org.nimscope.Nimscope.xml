<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nimscope">
    <comment>Nimscope document</comment>
    <comment xml:lang="zh_CN">Nimscope 文档</comment>
    <comment xml:lang="ja">Nimscope 文書</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.nimscope.Nimscope"/>
    <glob pattern="*.nimscope"/>
  </mime-type>
</mime-info>
