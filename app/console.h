#pragma once

#include <QString>

// Text for a terminal, or in UTF-8 for a file or a pipe.
namespace sobremesa {

/// A write past the system's limit on a file's size then fails, instead of ending the program.
void reportFailedWrites();

void print(const QString &text);

/// One line, to standard error.
void printError(const QString &program, const QString &message);

/// A line that the next one overwrites; only where standard error is a terminal.
void printStatus(const QString &text);

} // namespace sobremesa
