/* Compilers from before 1998 had no namespace. */
using namespace std;
