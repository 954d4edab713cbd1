// The C library declares this only for X/Open, which Swift's Glibc module does not ask for.
int wcwidth(int character);
