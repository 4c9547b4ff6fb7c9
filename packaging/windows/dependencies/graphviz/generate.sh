#!/bin/sh
# Writes the files that Graphviz generates from its source in $1, into the current folder.
common=$1/lib/common

bison -Wnone -d -o grammar.c "$1/lib/cgraph/grammar.y"
flex -i -o scan.c "$1/lib/cgraph/scan.l"
sed -i 's/yy/aag/g' grammar.c grammar.h scan.c
bison -Wnone -d -o htmlparse.c "$common/htmlparse.y"
sed -i 's/yy/html/g' htmlparse.c htmlparse.h

LC_ALL=C sort "$common/color_names" | awk -f "$1/awk/colortbl.awk" >colortbl.h
cp "$common/ps_fontmap.txt" ps_font_equiv.h
perl "$common/mksvgfonts.pl" "$common/fontmap.cfg" "$common/ps_font_equiv.txt" >>ps_font_equiv.h
echo '#define BUILDDATE "0"' >builddate.h
