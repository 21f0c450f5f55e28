#!/bin/sh
# Draws the chart in notes/performance.md, and its Korean twin, from the rows of the collision
# benchmark. It writes performance.svg and performance.ko.svg into FOLDER, by default notes/images.
#
#     ./workbook bench --tsv collision | sh tests/bench/chart.sh [FOLDER]
FOLDER=${1:-$(dirname "$0")/../../notes/images} awk -F '\t' -v size=10000 '
$1 == "collision" && $3 == size {
    if (!($2 in ms)) names[++count] = $2
    ms[$2] = 1
    engine = $4 == "chipmunk_sleeping" ? "chipmunk" : $4 # the faster of the two is drawn
    if (!(($2, engine) in ms) || $5 + 0 < ms[$2, engine]) ms[$2, engine] = $5 + 0
}

# The axis is logarithmic, from 0.001 ms to 1000 ms.
function x_of(value) { return 110 + (log(value) / log(10) + 3) * 90 }

function text(x, y, anchor, colour, words) {
    printf "  <text x=\"%d\" y=\"%d\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n", x, y, anchor, colour, words > file
}

function dot(x, y, colour) {
    printf "  <circle cx=\"%.1f\" cy=\"%d\" r=\"6\" fill=\"%s\" fill-opacity=\"0.85\"/>\n", x, y, colour > file
}

function line(x1, y1, x2, y2, colour) {
    printf "  <path d=\"M%.1f %dL%.1f %d\" stroke=\"%s\"/>\n", x1, y1, x2, y2, colour > file
}

function chart(file_name, title, ratio_heading) {
    file = ENVIRON["FOLDER"] "/" file_name
    ink = "#1f2937"; muted = "#6b7280"
    split("workbook chipmunk box2d", engines, " ")
    split("#2563eb #d97706 #16a34a", colours, " ")
    bottom = 76 + 26 * count
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"760\" height=\"%d\"", bottom + 40 > file
    print " font-family=\"Segoe UI, Malgun Gothic, Helvetica, Arial, sans-serif\" font-size=\"15\">" > file
    print "  <rect width=\"760\" height=\"100%\" rx=\"8\" fill=\"#fbfaf7\"/>" > file
    text(24, 30, "start", ink, title)
    text(736, 58, "end", muted, ratio_heading)
    for (e = 1; e <= 3; e++) {
        dot(e * 120 - 4, 53, colours[e])
        text(e * 120 + 8, 58, "start", ink, engines[e])
    }
    for (power = -3; power <= 3; power++) {
        line(x_of(10 ^ power), 72, x_of(10 ^ power), bottom, "#d1d5db")
        text(x_of(10 ^ power), bottom + 22, "middle", muted, 10 ^ power " ms")
    }
    for (i = 1; i <= count; i++) {
        name = names[i]
        y = 62 + 26 * i
        peer = ms[name, "chipmunk"] < ms[name, "box2d"] ? ms[name, "chipmunk"] : ms[name, "box2d"]
        text(24, y + 5, "start", ink, name)
        line(x_of(ms[name, "workbook"]), y, x_of(peer), y, muted)
        for (e = 1; e <= 3; e++) dot(x_of(ms[name, engines[e]]), y, colours[e])
        text(736, y + 5, "end", ink, sprintf("%.1fx", peer / ms[name, "workbook"]))
    }
    print "</svg>" > file
}

END {
    if (count == 0) {
        print "chart.sh: the input has no rows of the collision benchmark" > "/dev/stderr"
        exit 1
    }
    chart("performance.svg",
          "One frame of collisions among " size " colliders. Each vertical line is ten times the last.",
          "faster by")
    chart("performance.ko.svg",
          "충돌체 " size "개의 충돌 처리 한 프레임. 세로선 하나마다 시간이 열 배가 됩니다.",
          "속도 배율")
}'
