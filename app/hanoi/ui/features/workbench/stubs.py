"""The code to begin with, in each language."""

from hanoi.core.teach.program import COUNTING_STUB, STUB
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
