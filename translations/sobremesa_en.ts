<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Charts</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message numerus="yes">
        <source>%n player(s) added.</source>
        <translation>
            <numerusform>%n player added.</numerusform>
            <numerusform>%n players added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n already in the roster.</source>
        <translation>
            <numerusform>%n was in the roster already.</numerusform>
            <numerusform>%n were in the roster already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) repeated in the file, counted once: %1</source>
        <translation>
            <numerusform>%n name is repeated in the file, and was counted once: %1</numerusform>
            <numerusform>%n names are repeated in the file, and were counted once: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>A valid match of %1, with %Ln move(s).</source>
        <translation>
            <numerusform>A valid match of %1, with %Ln move.</numerusform>
            <numerusform>A valid match of %1, with %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln result written to “%1”.</numerusform>
            <numerusform>%Ln results written to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) would be added. Nothing has changed.</source>
        <translation>
            <numerusform>%n player would be added. Nothing has changed.</numerusform>
            <numerusform>%n players would be added. Nothing has changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody did in %Ln trial game(s).</source>
        <translation>
            <numerusform>Nobody did in %Ln trial game.</numerusform>
            <numerusform>Nobody did in %Ln trial games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message numerus="yes">
        <source>Too many wrong codes. Wait %n second(s).</source>
        <translation>
            <numerusform>Too many wrong codes. Wait %n second.</numerusform>
            <numerusform>Too many wrong codes. Wait %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %n guess(es).</source>
        <translation>
            <numerusform>The computer found your number in %n guess.</numerusform>
            <numerusform>The computer found your number in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both secrets were found in %n guess(es).</source>
        <translation>
            <numerusform>Both secrets were found in %n guess.</numerusform>
            <numerusform>Both secrets were found in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found its secret in %n guess(es).</source>
        <translation>
            <numerusform>The computer found its secret in %n guess.</numerusform>
            <numerusform>The computer found its secret in %n guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln new player</numerusform>
            <numerusform>%Ln new players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new result(s)</source>
        <translation>
            <numerusform>%Ln new result</numerusform>
            <numerusform>%Ln new results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln new group</numerusform>
            <numerusform>%Ln new groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new unfinished match(es)</source>
        <translation>
            <numerusform>%Ln unfinished match</numerusform>
            <numerusform>%Ln unfinished matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) who are here already</source>
        <translation>
            <numerusform>%Ln player who is here already</numerusform>
            <numerusform>%Ln players who are here already</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) left out for having been removed here</source>
        <translation>
            <numerusform>%Ln player left out for having been removed here</numerusform>
            <numerusform>%Ln players left out for having been removed here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Negocios</name>
    <message numerus="yes">
        <source>Builds, and has %n house(s) there.</source>
        <translation>
            <numerusform>Builds, and has %n house there.</numerusform>
            <numerusform>Builds, and has %n houses there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s).</source>
        <translation>
            <numerusform>%n house.</numerusform>
            <numerusform>%n houses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message numerus="yes">
        <source>Charges double every %Ln round(s).</source>
        <translation>
            <numerusform>Charges double every %Ln round.</numerusform>
            <numerusform>Charges double every %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with seed %1.</source>
        <translation>
            <numerusform>%Ln game with seed %1.</numerusform>
            <numerusform>%Ln games with seed %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableArt</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n chip</numerusform>
            <numerusform>%n chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the latest moves of %Ln unfinished match(es)</source>
        <translation>
            <numerusform>the latest moves of %Ln unfinished match</numerusform>
            <numerusform>the latest moves of %Ln unfinished matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln turn(s), as the rules have them.</source>
        <translation>
            <numerusform>%Ln turn, as the rules have it.</numerusform>
            <numerusform>%Ln turns, as the rules have them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ViudaHandset</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n chip</numerusform>
            <numerusform>%n chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I found the number of the day in %n guess(es).</source>
        <translation>
            <numerusform>I found the number of the day in %n guess.</numerusform>
            <numerusform>I found the number of the day in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead</source>
        <translation>
            <numerusform>%n dead</numerusform>
            <numerusform>%n dead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wounded</source>
        <translation>
            <numerusform>%n wounded</numerusform>
            <numerusform>%n wounded</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::AbsenceNotice</name>
    <message numerus="yes">
        <source>%n phone(s) away.</source>
        <translation>
            <numerusform>%n phone is away.</numerusform>
            <numerusform>%n phones are away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::Ending</name>
    <message numerus="yes">
        <source>%Ln win(s) in a row for %1!</source>
        <translation>
            <numerusform>%Ln win for %1!</numerusform>
            <numerusform>%Ln wins in a row for %1!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::EveningBoard</name>
    <message numerus="yes">
        <source>%1: %Ln point(s), won %2 of %3</source>
        <translation>
            <numerusform>%1: %Ln point, won %2 of %3</numerusform>
            <numerusform>%1: %Ln points, won %2 of %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln new.</source>
        <translation>
            <numerusform>%Ln new name.</numerusform>
            <numerusform>%Ln new names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln here already.</source>
        <translation>
            <numerusform>%Ln here already.</numerusform>
            <numerusform>%Ln here already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped.</source>
        <translation>
            <numerusform>%Ln row skipped.</numerusform>
            <numerusform>%Ln rows skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them may be someone’s, but cannot be read.</source>
        <translation>
            <numerusform>%Ln may be someone’s, but cannot be read.</numerusform>
            <numerusform>%Ln of them may be someone’s, but cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::Lobby</name>
    <message numerus="yes">
        <source>%n phone(s) in the room</source>
        <translation>
            <numerusform>%n phone in the room</numerusform>
            <numerusform>%n phones in the room</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::Match</name>
    <message numerus="yes">
        <source>This game cannot be played with %n seat(s).</source>
        <translation>
            <numerusform>This game cannot be played with %n seat.</numerusform>
            <numerusform>This game cannot be played with %n seats.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayerActions</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished match(es)</source>
        <translation>
            <numerusform>%Ln unfinished match</numerusform>
            <numerusform>%Ln unfinished matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s)?</source>
        <translation>
            <numerusform>Remove %Ln player?</numerusform>
            <numerusform>Remove %Ln players?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::PlayersPage</name>
    <message numerus="yes">
        <source>%Ln player(s) selected.</source>
        <translation>
            <numerusform>%Ln player selected.</numerusform>
            <numerusform>%Ln players selected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::ScoreGrid</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::SetupFrame</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone in the room: %n phone(s).</source>
        <translation>
            <numerusform>Everyone in the room: %n phone.</numerusform>
            <numerusform>Everyone in the room: %n phones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Curtain</name>
    <message numerus="yes">
        <source>%Ln mine(s) to mark.</source>
        <translation>
            <numerusform>%Ln mine to mark.</numerusform>
            <numerusform>%Ln mines to mark.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s)</source>
        <translation>
            <numerusform>%Ln life</numerusform>
            <numerusform>%Ln lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Finale</name>
    <message numerus="yes">
        <source>%Ln medal(s)</source>
        <translation>
            <numerusform>%Ln medal</numerusform>
            <numerusform>%Ln medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::SetupView</name>
    <message numerus="yes">
        <source>Your campaign goes on from here with %Ln point(s).</source>
        <translation>
            <numerusform>Your campaign goes on from here with %Ln point.</numerusform>
            <numerusform>Your campaign goes on from here with %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Continue your campaign: level %L1, %Ln point(s)</source>
        <translation>
            <numerusform>Continue your campaign: level %L1, %Ln point</numerusform>
            <numerusform>Continue your campaign: level %L1, %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s), the same for everyone today. Your first try counts.</source>
        <translation>
            <numerusform>%Ln mine, the same for everyone today. Your first try counts.</numerusform>
            <numerusform>%Ln mines, the same for everyone today. Your first try counts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::minesquad::Summary</name>
    <message numerus="yes">
        <source>%Ln mine(s) disarmed</source>
        <translation>
            <numerusform>%Ln mine disarmed</numerusform>
            <numerusform>%Ln mines disarmed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::BoardPage</name>
    <message numerus="yes">
        <source>Nobody went bankrupt in %Ln round(s).</source>
        <translation>
            <numerusform>Nobody went bankrupt in %Ln round.</numerusform>
            <numerusform>Nobody went bankrupt in %Ln rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::Laboratory</name>
    <message numerus="yes">
        <source>About %Ln day(s) left</source>
        <translation>
            <numerusform>About %Ln day left</numerusform>
            <numerusform>About %Ln days left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n hour(s) left</source>
        <translation>
            <numerusform>About %n hour left</numerusform>
            <numerusform>About %n hours left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>About %n minute left</numerusform>
            <numerusform>About %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>About %n second left</numerusform>
            <numerusform>About %n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::monopolio::LimitPanel</name>
    <message numerus="yes">
        <source>%Ln round(s), and nobody is bankrupt</source>
        <translation>
            <numerusform>%Ln round, and nobody is bankrupt</numerusform>
            <numerusform>%Ln rounds, and nobody is bankrupt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more round(s)</source>
        <translation>
            <numerusform>Play %n more round</numerusform>
            <numerusform>Play %n more rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::CoachPanel</name>
    <message numerus="yes">
        <source>secret(s) still possible</source>
        <translation>
            <numerusform>secret still possible</numerusform>
            <numerusform>secrets still possible</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::ContestBoard</name>
    <message numerus="yes">
        <source>Found in %n!</source>
        <translation>
            <numerusform>Found in %n guess!</numerusform>
            <numerusform>Found in %n guesses!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::muertos::MuertosPage</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sobremesa::viuda::ViudaPage</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n chip</numerusform>
            <numerusform>%n chips</numerusform>
        </translation>
    </message>
</context>
</TS>
