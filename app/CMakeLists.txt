# A library, so that the tests can drive the real window.
muster_add_layer(muster-app
    MainWindow.cpp
    cli/ArchiveCommands.cpp
    cli/ArmyCommands.cpp
    cli/BalanceCommand.cpp
    cli/BattleOptions.cpp
    cli/CampaignCommands.cpp
    cli/Command.cpp
    cli/CommandLine.cpp
    cli/Commands.cpp
    cli/ConvertCommand.cpp
    cli/EventCommand.cpp
    cli/ExportCommand.cpp
    cli/FightCommand.cpp
    cli/ImportCommand.cpp
    cli/ListCommand.cpp
    cli/ManPage.cpp
    cli/OddsCommand.cpp
    cli/PackCommand.cpp
    cli/PickCommand.cpp
    cli/ReplayCommand.cpp
    cli/RulesCommand.cpp
    cli/ScenariosCommand.cpp
    cli/ScoreCommand.cpp
    cli/SimulateCommand.cpp
)
set_target_properties(muster-app PROPERTIES AUTOMOC ON)
target_link_libraries(muster-app PUBLIC muster-forms)
target_precompile_headers(muster-app PRIVATE <QtCore> <QMainWindow>)

add_executable(muster main.cpp)
target_compile_definitions(muster PRIVATE MUSTER_VERSION="${PROJECT_VERSION}")
target_link_libraries(muster PRIVATE muster-app)
