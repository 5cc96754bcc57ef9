"""The code to begin with, in each language."""

from hanoi.core.teach.program import ARRANGING_STUB, COUNTING_STUB, STUB
from hanoi.files.kinds import CPP, PYTHON, C

STUBS = {
    PYTHON: STUB,
    C: """#include <stdio.h>

void hanoi(int n, char src, char via, char dst) {
    printf("%c -> %c\\n", src, dst);
}
""",
    CPP: """#include <iostream>
using namespace std;

void hanoi(int n, char src, char via, char dst) {
    cout << src << " -> " << dst << endl;
}
""",
}
COUNTING_STUBS = {
    PYTHON: COUNTING_STUB,
    C: """#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\\n", n);
}
""",
    CPP: """#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    cout << n << endl;
}
""",
}
_ARRANGED_IN_C = """
void hanoi(int n, char src, char via, char dst) {{
    if (n == 0) return;
    hanoi(n - 1, ___, ___, ___);
    {move};
    hanoi(n - 1, ___, ___, ___);
}}
"""
ARRANGING_STUBS = {
    PYTHON: ARRANGING_STUB,
    C: "#include <stdio.h>\n" + _ARRANGED_IN_C.format(move='printf("%c -> %c\\n", ___, ___)'),
    CPP: "#include <iostream>\n" + _ARRANGED_IN_C.format(move='std::cout << ___ << " -> " << ___ << "\\n"'),
}
