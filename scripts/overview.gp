# Draws one puzzle's overview, strategies by workloads, from the summary.csv of a run in one JVM.
# Copy it, and change the title and the style.
#
#   gnuplot -c scripts/overview.gp results/reference/summary.csv patience overview.png

if (ARGC != 3) { print "usage: gnuplot -c overview.gp SUMMARY.CSV patience|pebble OUT.PNG"; exit status 2 }

set datafile separator comma
set datafile columnheaders
wanted(row) = strcol("puzzle") eq ARG2 && strcol("classicRatio") ne ""
strategy(row) = strcol("strategy") . (column("threads") > 1 ? " on " . strcol("threads") . " cores" : "")

# The rows and columns of the chart are lists of names, in the order of the file.
place(names, name) = sum [i = 1:words(names)] (word(names, i) eq name ? i : 0)
joined(names, name) = place(names, name) > 0 ? names : names . ' "' . name . '"'
workloads = strategies = ""
stats ARG1 using (wanted(0) ? \
    (workloads = joined(workloads, strcol("workload")), strategies = joined(strategies, strategy(0)), 1) : 0) nooutput
if (workloads eq "") { print ARG1 . ": no classic strategy was measured on " . ARG2; exit status 2 }
x(row) = wanted(0) ? place(workloads, strcol("workload")) : NaN
y(row) = wanted(0) ? place(strategies, strategy(0)) : NaN
short(ratio) = sprintf(ratio < 10 ? "%.2g×" : "%.0f×", ratio)

set terminal pngcairo noenhanced size 340 + 110 * words(workloads), 120 + 50 * words(strategies)
set output ARG3
set title ARG2 . ": time over the fastest classic"
unset key
unset colorbox
unset border
set xtics () scale 0
set ytics () scale 0
set for [i = 1:words(workloads)] xtics add (word(workloads, i) i)
set for [i = 1:words(strategies)] ytics add (word(strategies, i) i)
set xrange [0.5:words(workloads) + 0.5]
set yrange [words(strategies) + 0.5:0.5]
set cbrange [-2:2]
set palette defined (-2 "#7fb8e0", 0 "#f4f4f4", 2 "#f0a060")

plot ARG1 using (x(0)):(y(0)):(0.48):(0.46):(log10(column("classicRatio"))) with boxxyerror fill solid fillcolor palette, \
    "" using (x(0)):(y(0)):(wanted(0) ? short(column("classicRatio")) : "") with labels
