<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>nimscope::ChartPanel</name>
    <message numerus="yes">
        <source>%n value(s) copied.</source>
        <translation>
            <numerusform>%n value copied.</numerusform>
            <numerusform>%n values copied.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::DataDialog</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>%n row copied</numerusform>
            <numerusform>%n rows copied</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::HandoutDialog</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::HistogramChart</name>
    <message numerus="yes">
        <source>SG value %1: %n time(s)</source>
        <translation>
            <numerusform>SG value %1: %n time</numerusform>
            <numerusform>SG value %1: %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::ListingPage</name>
    <message numerus="yes">
        <source>%n row(s) copied</source>
        <translation>
            <numerusform>%n row copied</numerusform>
            <numerusform>%n rows copied</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::MoveList</name>
    <message numerus="yes">
        <source>More may win: %1 move(s) are still to be tried.</source>
        <translation>
            <numerusform>More may win: %1 move is still to be tried.</numerusform>
            <numerusform>More may win: %1 moves are still to be tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More may win: %1 move(s) have not been tried.</source>
        <translation>
            <numerusform>More may win: %1 move has not been tried.</numerusform>
            <numerusform>More may win: %1 moves have not been tried.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::Quiz</name>
    <message numerus="yes">
        <source>“%1” wins. You have found %n winning move(s).</source>
        <translation>
            <numerusform>“%1” wins. You have found %n winning move.</numerusform>
            <numerusform>“%1” wins. You have found %n winning moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong, and are crossed out.</source>
        <translation>
            <numerusform>%n mark is wrong, and is crossed out.</numerusform>
            <numerusform>%n marks are wrong, and are crossed out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No mark is wrong so far, and %n position(s) are left to mark.</source>
        <translation>
            <numerusform>No mark is wrong so far, and %n position is left to mark.</numerusform>
            <numerusform>No mark is wrong so far, and %n positions are left to mark.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::QuotientDialog</name>
    <message numerus="yes">
        <source>The quotient has %n element(s)</source>
        <translation>
            <numerusform>The quotient has %n element</numerusform>
            <numerusform>The quotient has %n elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The P-portion has %n element(s)</source>
        <translation>
            <numerusform>The P-portion has %n element</numerusform>
            <numerusform>The P-portion has %n elements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::SequenceChart</name>
    <message numerus="yes">
        <source>(%n bag(s) off this chart)</source>
        <translation>
            <numerusform>(%n bag off this chart)</numerusform>
            <numerusform>(%n bags off this chart)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nimscope::VerdictBar</name>
    <message numerus="yes">
        <source>%1 winning move(s)</source>
        <translation>
            <numerusform>%1 winning move</numerusform>
            <numerusform>%1 winning moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 drawing move(s)</source>
        <translation>
            <numerusform>%1 drawing move</numerusform>
            <numerusform>%1 drawing moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ends in %1 move(s)</source>
        <translation>
            <numerusform>ends in %1 move</numerusform>
            <numerusform>ends in %1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %1 winning move(s)</source>
        <translation>
            <numerusform>at least %1 winning move</numerusform>
            <numerusform>at least %1 winning moves</numerusform>
        </translation>
    </message>
</context>
</TS>
