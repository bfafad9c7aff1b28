#pragma once

#include "core/text/error.h"
#include "core/text/language.h"

#include <QTest>

#include <functional>

namespace sobremesa::test {

using SuiteMaker = QObject *(*)();

bool registerSuite(const char *file, SuiteMaker make) noexcept;

/// Before the application is made.
void setUpEnvironment();

/// Runs the suite that the first argument names, with QTest's own arguments after it, or all.
int runSuites(QStringList arguments);

/// The program's language: English when each suite begins.
Language &language();

/// The path of a file in tests/samples.
QString sample(const QString &name);

/// The message of the Error that the work throws, or nothing.
QString errorOf(const std::function<void()> &work);

} // namespace sobremesa::test

/// In NAME_test.cpp, makes the class the suite NAME.
#define SOBREMESA_SUITE(Class)                                                                     \
    [[maybe_unused]] static const bool registered##Class =                                         \
        sobremesa::test::registerSuite(__FILE__, []() -> QObject * { return new (Class); });

/// Fails with both texts, unless the first holds the second.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &wholeText = (text);                                                         \
        QVERIFY2(wholeText.contains(part),                                                         \
                 qPrintable(QString("“%1” is not in “%2”").arg(QString(part), wholeText)));        \
    } while (false)
