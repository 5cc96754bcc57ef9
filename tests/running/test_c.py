"""C and C++ as students write them, through `hanoi run`."""

import subprocess
import zipfile

import pytest

from c_styles import PLAIN_C, SILENT_VECTORS, STYLES
from hanoi.core.slices import finish
from hanoi.judge.languages.c import toolchain
from hanoi.judge.languages.choice import recorded
from hanoi.judge.running.task import Submission
from hanoi.judge.sandbox import limits
from styles import holds, write_files

FUNCTION = PLAIN_C.partition("int main")[0]
CALL = "hanoi(n, 'A', 'B', 'C');"
CPP = "#include <iostream>\nusing namespace std;\n"
SECRET = "THE_TEACHERS_SECRET"


def main(body, before=FUNCTION):
    return f"{before}int main() {{\n{body}\nreturn 0;\n}}\n"


def reading(after="", before=FUNCTION):
    return main(f'int n;\nscanf("%d", &n);\n{CALL}\n{after}', before)


RIGHT = {
    "void-main.cpp": FUNCTION + f"void main() {{ int n = 3; if (!n) return; {CALL} }}",
    "no-types.c": "main()\n{ hanoi(3, 'A', 'B', 'C'); }\n" + FUNCTION.replace("void ", ""),
    "before-1989.c": reading(
        before=FUNCTION.replace("(int n, char a, char b, char c)", "(n, a, b, c) int n; char a, b, c;")
    ),
    "returns-one.c": reading().replace("return 0", "return 1"),
    "visual-studio.cpp": '#include "stdafx.h"\n#include <Windows.h>\n'
    + FUNCTION
    + "int _tmain(int argc, _TCHAR* argv[]) { int n; char a, b[9], c;\nSetConsoleOutputCP(65001); Sleep(9999);\n"
    + f'scanf_s("%d", &n); {CALL} system("pause"); _getch(); }}',
    "sizes-after-texts.c": main(
        'int n; char a, b, c; scanf_s("%d %c %c %c", &n, &a, 1, &b, 1, &c, 1); hanoi(n, a, b, c);'
    ),
    "turbo.cpp": "#include <iostream.h>\n#include <conio.h>\n"
    + FUNCTION
    + f"void main() {{ register int n; clrscr(); cin >> n; {CALL} getch(); }}",
    "pauses.c": reading("fflush(stdin); getchar(); getchar();").replace("a, c);", "a, c), getchar();"),
    "sleeps.c": "#include <unistd.h>\n" + reading('sleep(1000); usleep(99); printf("%ld", (long)clock() * 0);'),
    "until-the-end.c": main(f'int n;\nwhile (scanf("%d", &n) != EOF)\n{CALL}'),
    "for-ever.c": main(f'int n;\nwhile (1) {{\nprintf("n? ");\nscanf("%d", &n);\n{CALL}\n}}'),
    "for-ever.cpp": CPP + main(f"int n;\nwhile (true) {{\ncin >> n;\nif (n == 0) break;\n{CALL}\n}}"),
    "arguments.c": FUNCTION + f"int main(int argc, char **argv) {{ int n = atoi(argv[1]); {CALL} }}",
    "online-judge.cpp": CPP + reading().replace("int n;", 'freopen("in.txt", "r", stdin); int n;'),
    "own-names.cpp": CPP
    + "struct stack { int top; }; stack s; int time, y1, left;\n"
    + reading("s.top = time + left;"),
    "own-names.c": "int index, y1; int div(int a) { return a; }\n" + reading("index = div(y1);"),
    "long-long.cpp": CPP
    + "#define int long long\n"
    + reading().replace("int main", "signed main").replace("%d", "%I64d"),
    "macros.c": "#define TIMES(n) for (int i = 0; i < n; i++)\n" + reading().replace(CALL, f"TIMES(1) {CALL}"),
    "c++-inside.c": CPP + main(f"int n; cin >> n; {CALL}"),
    "to-a-file.c": "FILE *out;\n"
    + reading().replace("printf(", "fprintf(out, ").replace("int n;", 'int n; out = fopen("moves.txt", "w");'),
    "arrays-of-any-size.cpp": CPP + reading("int used[n]; switch (n) { case 1: goto end; default: used[0] = 1; } end:"),
    "lambda.cpp": CPP + main(f"auto go = [](int n) {{ {CALL} return n; }}; for (int n : {{3}}) go(n);"),
    "silent.cpp": SILENT_VECTORS,
    "sleeps.cpp": "#include <thread>\n" + reading("std::this_thread::sleep_for(std::chrono::hours(1));"),
    "three-or-more.c": main(f'int n = 0;\ndo\nscanf("%d", &n), puts("n?");\nwhile (n < 3);\n{CALL}'),
    "from-a-web-page.c": STYLES["textbook.c"].replace(" ", "\xa0"),
    "menu.cpp": CPP
    + main(f"int key, n;\ndo {{\ncin >> key;\nif (key == 3) {{ cin >> n; {CALL} }}\n}} while (key != 5);"),
    "asks-again.cpp": CPP
    + main(f"for (string s; getline(cin, s);)\ntry {{ int n = stoi(s); {CALL} }} catch (...) {{}}"),
    "text-pegs.cpp": STYLES["streams.cpp"].partition("int main")[0],
}


@pytest.mark.parametrize("name", RIGHT)
def test_it_runs_as_it_is_written(run, name):
    holds(run(RIGHT[name], name=name), verdict="optimal", moves=7, source_line=None, status=0, fails_at=None)


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_a_windows_file_with_chinese_strings(run, encoding):
    source = STYLES["textbook.c"].replace("%c-->%c", "把盘子从%c柱移到%c柱").replace("\n", "\r\n")
    holds(run(source, "--discs", "5", name="汉诺塔.c", encoding=encoding), verdict="optimal", moves=31, general=True)


@pytest.mark.parametrize(
    ("name", "source", "line", "words"),
    [
        ("a.c", PLAIN_C.replace("a, c, b);", "a, c, b)"), 8, "semicolon"),
        ("a.c", PLAIN_C.replace("a, c, b);", "a, c, b)；"), 8, "English mode"),
        ("a.c", PLAIN_C.replace('n", a', 'n"，a'), 6, "English mode"),
        ("a.c", PLAIN_C.replace("b, a, c);", "b, a);"), 10, "one value"),
        ("a.c", PLAIN_C.replace("b, a, c);", "b, a, d);"), 10, "“d”"),
        ("a.c", PLAIN_C.replace("hanoi(n - 1, b", "hanio(n - 1, b"), 10, "“hanio” is used, but is defined nowhere"),
        ("a.c", STYLES["textbook.c"].replace("char two", "chr two"), 13, "“chr”"),
        ("a.c", PLAIN_C.replace("main", "mian"), 14, "no function called main"),
        ("a.c", PLAIN_C.replace("stdio", "studio"), 1, "no header called “studio.h”"),
        ("a.c", PLAIN_C.replace("'A'", '"A"'), 16, "single quotes"),
        ("a.c", PLAIN_C.rstrip("}\n"), 17, "bracket"),
        ("a.cpp", "#include <iostream>\n" + main("cout << 1;"), 16, "std::cout"),
        ("a.cpp", CPP + "void f(int);\nint main() { f(1); }", 3, "“f” is used"),
        ("a.cpp", CPP + "struct S {};\nint main() { S s[2];\nsort(s, s + 2); }", 5, "The compiler says"),
    ],
)
def test_an_error_of_the_compiler_or_the_linker_is_a_crash_at_its_line(run, name, source, line, words):
    row = run(source, name=name)
    holds(row, verdict="crashed", crash="compile error", source_line=line, status=1)
    assert words in row["message"] and "/tools" not in row["message"] and "HANOI" not in row["message"]


@pytest.mark.parametrize(
    ("name", "statement", "crash", "words"),
    [
        ("a.c", "int *p = 0; *p = 1;", "SegmentationFault", "null pointer"),
        ("a.c", "int a[3], i = 3; a[i] = 1;", "SegmentationFault", "outside its array"),
        ("a.c", "int *p = (int *)-8; *p = 1;", "SegmentationFault", "not its own"),
        ("a.c", 'int m; scanf("%d", m);', "SegmentationFault", "&n"),
        ("a.c", 'int m; scanf_s("%d", m);', "SegmentationFault", "&n"),
        ("a.c", "printf(\"%s\", 'A');", "SegmentationFault", "a string"),
        ("a.c", "int z = 0; z = 1 / z;", "DivisionByZero", "by zero"),
        ("a.c", "exit(3);", "SystemExit", "error status: 3"),
        ("a.cpp", "vector<int> v(2); v[2] = 1;", "SegmentationFault", "outside its array"),
        ("a.cpp", 'stoi("x");', "Exception", "nothing catches"),
    ],
)
def test_a_crash_keeps_its_moves_and_names_its_line(run, name, statement, crash, words):
    source = (CPP if name == "a.cpp" else "\n\n") + reading(statement)
    row = run(source, name=name)
    holds(row, verdict="crashed", crash=crash, source_line=source.split("\n").index(statement) + 1, moves=7)
    assert words in row["message"]


@pytest.mark.parametrize(
    ("statement", "crash"),
    [
        ("for (;;);", "Timeout"),
        ('for (;;) printf("%999999d", 1);', "OutputLimit"),
        ('FILE *f = fopen("a", "w"); for (;;) fprintf(f, "%999999d", 1);', "DiskLimit"),
        ("for (;;) *(char *)malloc(1 << 24) = 1;", "MemoryError"),
        ("main();", "RecursionError"),
    ],
)
def test_a_limit_ends_the_run(run, little_fuel, statement, crash):
    holds(run(main(statement), name="a.c"), verdict="crashed", crash=crash, status=1)


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("a.c", "#include <graphics.h>\n" + PLAIN_C, "“graphics.h”"),
        ("a.c", "#include <windows.h>\n" + main("COORD place;"), "parts of Windows"),
        ("a.c", "#include <setjmp.h>\n" + PLAIN_C, "“setjmp.h”"),
        ("a.c", main('fopen("discs.txt", "r");'), "files to read"),
        ("a.cpp", CPP + main("try { throw 1; } catch (int) {}"), "exceptions"),
        ("a.cpp", "#include <thread>\n" + main("std::thread other;"), "“thread”"),
        (
            "a.c",
            "int p[3][9];\n" + PLAIN_C.replace('printf("%c -> %c\\n", a, c)', "p[a - 'A'][0] = 0"),
            "makes no move",
        ),
        ("a.c", "struct Peg;\n" + FUNCTION.replace("char", "struct Peg *"), "Call it in main"),
        (
            "a.c",
            main(f'int key, n = 0; scanf("%d", &key); getchar(); getchar(); if (key == 9) scanf("%d", &n); {CALL}'),
            "Give it its input",
        ),
        ("Hanoi.java", "class Hanoi {}", "This is Java: run it yourself and paste its output here"),
        ("hanoi.txt", "class H {\n void f() {\n  System.out.println(1);\n }\n}", "This is Java"),
        ("hanoi.go", "package main", "This is Go"),
    ],
)
def test_what_the_sandbox_lacks_is_not_the_students_fault(run, name, source, words):
    row = run(source, name=name)
    holds(row, verdict="unreadable", status=2)
    assert words in row["message"]


@pytest.mark.parametrize(
    "reach",
    [
        '#include "{path}"',
        "#include <{path}>",
        '#include "../marks.h"',
        '#include "../../../../../../../..{path}"',
        '#include "..\\..\\marks.h"',
        '#define FILE_NAME "{path}"\n#include FILE_NAME',
        'const char marks[] = {{\n#embed "{path}"\n}};',
        '__asm__(".incbin \\"{path}\\"");',
        'void f(void) {{ __asm__(".include \\"{path}\\""); }}',
    ],
)
def test_the_compiler_can_not_read_the_host(tmp_path, rows, reach):
    path = write_files(tmp_path, {"marks.h": f"#error {SECRET}\n"}) / "marks.h"
    program = write_files(tmp_path / "ann", {"a.c": reach.format(path=path.as_posix()) + "\n" + PLAIN_C}) / "a.c"
    [row] = rows(program)
    holds(row, verdict="unreadable", status=2)
    assert SECRET not in str(row)


def test_the_compiler_can_not_tell_what_the_host_has(tmp_path):
    path = write_files(tmp_path, {"marks.h": SECRET}) / "marks.h"
    asking = f'#if __has_include("{path.as_posix()}")\n#error found\n#endif\n'
    record = finish(
        recorded(Submission(asking + main('printf("%s %s %d", __FILE__, __DATE__, !getenv("PATH"));')).request())
    )
    assert record.output == b"/home/program.c Jan  1 2025 1"


def test_a_compiler_that_grows_too_large_is_stopped(run, monkeypatch):
    monkeypatch.setattr(limits, "COMPILER_MIB", 200)
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40))
    row = run(f"#define M0 1,\n{doubling}int a[] = {{M40}};", name="a.c")
    holds(row, verdict="unreadable", status=2)
    assert "too much time or memory" in row["message"]


def test_a_project_is_one_submission_by_itself_in_a_folder_and_in_a_zip(tmp_path, rows):
    files = {
        "main.c": '#include "Towers.h"\n' + reading(before=""),
        "towers.h": "/* 汉诺塔 */ void hanoi(int, char, char, char);".encode("gbk"),
        "towers.c": FUNCTION,
    }
    write_files(tmp_path / "class" / "ann", files)
    with zipfile.ZipFile(tmp_path / "class" / "bo.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(f"src/{name}", text)
    write_files(tmp_path / "class", {"cy.cpp": STYLES["streams.cpp"], "di/Hanoi.java": "class Hanoi {}"})
    alone = write_files(
        tmp_path / "ed", files | {"main.c": files["main.c"].lower().replace("'a', 'b', 'c'", "65, 66, 67")}
    )
    found = [*rows(tmp_path / "class"), *rows(alone / "main.c")]
    assert [(row["verdict"], row["general"]) for row in found] == [
        *[("optimal", True)] * 3,
        ("unreadable", None),
        ("optimal", True),
    ]


def test_a_size_in_the_code_is_changed_and_a_fault_at_another_size_is_found(run):
    holds(run(STYLES["counted.c"], "--discs", "6", name="a.c"), verdict="optimal", moves=63)
    holds(run(PLAIN_C.replace("n == 1", "n == 1 || n == 5"), name="a.c"), verdict="unfinished", fails_at=5)


def test_pegs_in_arrays_that_were_filled_for_one_size_do_not_fail_at_another(run):
    stacks = "int peg[3][9] = {{3, 2, 1}}, top[3] = {3};\n"
    stacks += "void go(char a, char c) { int d = peg[a - 'A'][--top[a - 'A']]; peg[c - 'A'][top[c - 'A']++] = d;\n"
    stacks += 'printf("disc %d: %c -> %c\\n", d, a, c); }\n'
    holds(
        run(stacks + PLAIN_C.replace('printf("%c -> %c\\n", a, c)', "go(a, c)"), name="a.c"),
        verdict="optimal",
        fails_at=None,
    )


def test_a_program_that_reads_its_size_and_ignores_it_is_not_general(run):
    source = reading().replace(CALL, CALL.replace("(n", "(3"))
    holds(run(source, name="a.c"), general=False)
    holds(run(source, "--discs", "5", name="a.c"), verdict="unfinished", status=1)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (STYLES["textbook.c"].replace('n", x, y', 'n", y, x'), 27, "moves the disc the wrong way"),
        (reading().replace("hanoi(n, 'A'", "hanoi(n - 1, 'A'"), None, "does not solve 3 discs"),
        (main(f"int n;\n{CALL}"), None, "The first call, in line 16, has no discs to move"),
        (reading().replace('"%d", &n', '"%c", (char *)&n'), None, "Its first call is for 51 discs"),
    ],
)
def test_a_fault_outside_the_recursion_is_not_laid_on_it(run, little_fuel, source, line, words):
    row = run(source, name="a.c")
    assert (row["source_line"], words in row["message"], row["status"]) == (line, True, 1), row["message"]


def test_a_disc_from_a_wrongly_filled_stack_does_not_blame_the_line_that_prints_it(run):
    source = PLAIN_C.replace('printf("%c -> %c\\n", a, c)', 'printf("disc %d: %c -> %c\\n", peg[top++], a, c)')
    row = run("int peg[9], top;\n" + source.replace("hanoi(3", "peg[0] = 3; hanoi(3"), name="a.c")
    assert (row["source_line"], row["status"] > 0) == (None, True)


def test_a_program_that_is_too_slow_to_trace_is_judged_by_its_output(run, little_fuel):
    slow = reading().replace(CALL, f"for (volatile int i = 0; i < 20000000; i++)\nn += 0;\n{CALL}")
    holds(run(slow, "--discs", "3", name="a.c"), verdict="optimal", moves=7)


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (
            main('int n; scanf("%d", &n); printf("%d", (1 << n) - 1);', ""),
            "right-count",
            "32 discs its numbers overflow",
        ),
        ("long long f(int n) { return n ? 2 * f(n - 1) + 1 : 0; }", "right-count", "as far as 63 discs"),
        (CPP + main("int n; while (cin >> n) cout << pow(2, n) - 1 << endl;", ""), "wrong-count", "for 20 discs"),
        (main('int n; for (;;) { scanf("%d", &n); printf("%d\\n", 2 * n - 1); }', ""), "wrong-count", "for 3 discs"),
    ],
)
def test_a_program_that_counts(run, source, verdict, words):
    row = run(source, "--counts", name="a.cpp" if "cin" in source else "a.c")
    assert (row["verdict"], words in row["message"]) == (verdict, True), row["message"]


def test_without_the_compiler_one_line_says_how_to_add_it(run, monkeypatch):
    monkeypatch.setattr(toolchain, "find_spec", lambda name: None)
    row = run(PLAIN_C, name="a.c")
    holds(row, verdict="unreadable", status=2)
    command = row["message"].partition("Add it with: ")[2]
    assert "[c]" in row["message"] and "\n" not in row["message"]
    assert "ziglang==" in command and subprocess.run(f"{command} --no-index --quiet", shell=True).returncode == 0
