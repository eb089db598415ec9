#!/usr/bin/env bash
# Whatever a class hands in, everybody has a row in every report.
# shellcheck source=cli/tests/lib.sh
source "$TEST_SRCDIR/crosscheck/cli/tests/lib.sh"
only_cpython

pupils_zips() {
  fixture languages/rook.c
  for pupil in ana ben eva; do zip -q $pupil.zip rook.c; done
}

test_an_archive_of_zips_that_is_cut_short_is_refused() {
  pupils_zips
  zip -q0 class.zip {ana,ben,eva}.zip
  zip -q0 -fz class64.zip {ana,ben,eva}.zip
  tar -cf class.tar {ana,ben,eva}.zip
  for archive in class.zip:700 class64.zip:700 class.tar:1024 class.tar:1700; do
    name=${archive%:*}
    exits 0 crosscheck judge rook "$name" --json
    holds '.submissions | length == 3'
    head -c "${archive#*:}" "$name" >"cut-$name"
    exits 2 crosscheck judge rook "cut-$name"
    has err damaged
  done
}

# Rar 4, with the files stored. No free program writes the format.
write_rar() {
  python3 - "$@" <<'END'
import struct, sys, zlib
def block(body): return struct.pack('<H', zlib.crc32(body) & 0xFFFF) + body
out = b'Rar!\x1a\x07\x00' + block(struct.pack('<BHH6x', 0x73, 0, 13))
for name in sys.argv[1:]:
    data = open(name, 'rb').read()
    fields = (0x74, 0x8000, 32 + len(name), len(data), len(data), 3, zlib.crc32(data), 0, 20, 0x30, len(name), 0o100644)
    out += block(struct.pack('<BHHIIBIIBBHI', *fields) + name.encode()) + data
sys.stdout.buffer.write(out + block(struct.pack('<BHH', 0x7B, 0x4000, 7)))
END
}

test_tar_7z_and_rar_are_read() {
  pupils_zips
  mkdir class
  for format in tar tar.gz tar.xz 7z; do bsdtar -caf class/a.$format rook.c ana.zip; done
  write_rar rook.c ana.zip >class/a.rar
  exits 0 crosscheck judge rook class --json
  holds '(.submissions | length == 10) and .skipped == []'
}

test_an_unsupported_method_is_not_called_damage() {
  fixture languages/rook.c
  zip -q0 odd.zip rook.c
  python3 - <<'END'
data = bytearray(open('odd.zip', 'rb').read())
data[8] = data[data.index(b'PK\1\2') + 10] = 9  # Deflate64, which Windows uses for large files.
open('odd.zip', 'wb').write(data)
END
  exits 2 crosscheck judge rook odd.zip
  has err 'unsupported compression method'
}

test_names_in_a_windows_code_page_are_read() {
  fixture languages/rook.c
  for pair in CP866:Борис GBK:张三 SHIFT_JIS:表田; do
    name=$(iconv -f UTF-8 -t "${pair%:*}" <<<"${pair#*:}")
    mkdir "$name"
    cp rook.c "$name"
    LC_ALL=C zip -qr "${pair%:*}.zip" "$name"
    exits 0 crosscheck judge rook "${pair%:*}.zip"
    has out --archive-encoding
    exits 0 crosscheck judge rook "${pair%:*}.zip" --archive-encoding "${pair%:*}" --json
    equal "$(verdicts)" "${pair%:*}.zip/${pair#*:}/rook.c AC"
    holds '.warnings == []'
  done
  exits 2 crosscheck judge rook GBK.zip --archive-encoding Klingon
  ln rook.c Анна.c
  tar -cf utf8.tar rook.c Анна.c
  exits 0 crosscheck judge rook utf8.tar CP866.zip --archive-encoding GBK --json
  holds '.submissions[1].path == "utf8.tar/Анна.c" and (.submissions[2].path | endswith("/rook.c")) and (.warnings | length == 1)'
}

test_work_that_cannot_be_judged_has_a_row_everywhere() {
  fixture languages/rook.c
  mkdir -p class/{ana,ben,eva,ida,jan,kim,lea}
  cp rook.c class/ana
  tee class/{ben/a.h,eva/a.rtf,ida/a.f90,jan/a.txt,kim/a.c~} <<<'my work' >/dev/null
  zip -qr class.zip class
  for path in class class.zip; do
    exits 0 crosscheck judge rook $path --csv marks.csv --html page.html --junit junit.xml
    for pupil in ana ben eva ida jan kim lea; do
      has marks.csv "class/$pupil"
      has junit.xml "class/$pupil"
      grep -q "<tr>.*class/$pupil" page.html || fail "the page's table lacks $pupil"
    done
    has page.html '6 skipped'
  done
}

test_entries_of_one_name_stay_apart() {
  fixture languages/rook.c
  tar -cf twice.tar rook.c
  echo oops >rook.c
  tar -rf twice.tar rook.c
  exits 1 crosscheck judge rook twice.tar --junit junit.xml --json
  equal "$(verdicts)" 'twice.tar/rook.c AC,twice.tar/rook.c CE'
  equal "$(xmllint --xpath '//testcase/@name' junit.xml | sort -u | wc -l)" 2
}

test_a_header_comes_from_the_pupils_own_folder() {
  fixture faults/rook/{own_header.cpp,moves.h}
  mkdir -p class/{ana,ben,eva}
  cp own_header.cpp moves.h class/ana
  edited 's|moves.h|../ana/moves.h|' own_header.cpp >class/ben/a.cpp
  cp own_header.cpp class/eva
  ln -s ../ana/moves.h class/eva
  zip -qry class.zip class
  for path in class class.zip; do
    exits 1 crosscheck judge rook $path --json
    holds '[.submissions[].verdict] == ["AC", "CE", "CE"] and (.skipped[0].suspect | not)'
  done
  mkdir -p windows/inc
  cp moves.h windows/inc/Moves.h
  edited 's|moves.h|inc\\moves.h|' own_header.cpp >windows/a.cpp
  exits 0 crosscheck judge rook windows
  edit 's/97 + i != s/98 + i != s/' moves.h
  exits 0 crosscheck judge rook own_header.cpp --expect WA
}

test_only_the_parts_of_one_program_are_joined() {
  fixture rook/one_line.py
  mkdir parts pupils
  cp one_line.py parts/moves.py
  echo 'import moves' >parts/rook.py
  printf 'import sys  # import ana\nana = "x".strip()\n' | cat - one_line.py >pupils/main.py
  echo 'print(1)' | tee pupils/{s,ana}.py >/dev/null
  exits 1 crosscheck judge rook parts pupils --cases 1 --json
  equal "$(verdicts)" 'parts/rook.py AC,pupils/ana.py WA,pupils/main.py AC,pupils/s.py WA'
  holds '.skipped == [{path: "parts/moves.py", reason: "judged as a part of parts/rook.py", suspect: true}]'
}

run_tests
