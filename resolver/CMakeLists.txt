muster_add_layer(muster-resolver
    analysis/Balance.cpp
    analysis/Batches.cpp
    analysis/ExactOdds.cpp
    analysis/Hindsight.cpp
    analysis/Simulation.cpp
    analysis/Study.cpp
    analysis/Tally.cpp
    battlefield/Approach.cpp
    battlefield/Attacks.cpp
    battlefield/Detours.cpp
    battlefield/Hex.cpp
    battlefield/Paths.cpp
    battlefield/Sightline.cpp
    battlefield/Tabletop.cpp
    core/Reckoning.cpp
    core/Reinforcements.cpp
    core/Scoring.cpp
    core/Tape.cpp
    geometry/BoundsIndex.cpp
    geometry/Box.cpp
    geometry/Polygon.cpp
    geometry/Pose.cpp
    geometry/Sweep.cpp
    play/AutomaticTable.cpp
    play/Playthrough.cpp
    search/Lookahead.cpp
    search/Rivals.cpp
    search/StrongCommander.cpp
    search/StyleSearch.cpp
    tactics/GamePlan.cpp
)
target_link_libraries(muster-resolver PRIVATE TBB::tbb)
# Hidden functions cannot be replaced at load time, so the compiler is free to inline them.
set_target_properties(muster-resolver PROPERTIES CXX_VISIBILITY_PRESET hidden)
if(NOT MSVC)
    # No square root here is of a negative number; this lets each be one instruction.
    target_compile_options(muster-resolver PRIVATE -fno-math-errno)
endif()

function(muster_add_rule_set folder)
    list(TRANSFORM ARGN PREPEND rules/${folder}/ OUTPUT_VARIABLE sources)
    target_sources(muster-resolver PRIVATE ${sources})
endfunction()

muster_add_rule_set(commands-colors Aims.cpp Casualties.cpp Choices.cpp Combat.cpp Forecast.cpp
    Hands.cpp Judgement.cpp Movement.cpp Orders.cpp Reckless.cpp Retreat.cpp Rules.cpp Standard.cpp
    State.cpp Throws.cpp Turn.cpp)
muster_add_rule_set(die-is-cast Casualties.cpp Charge.cpp Choices.cpp Manoeuvre.cpp Melee.cpp
    Movement.cpp Reckless.cpp Rules.cpp Shooting.cpp Standard.cpp State.cpp Turn.cpp)
muster_add_rule_set(scutarii Casualties.cpp Charge.cpp Choices.cpp Flight.cpp Generals.cpp
    Ground.cpp Judgement.cpp Manoeuvre.cpp Melee.cpp Morale.cpp Movement.cpp Reckless.cpp Rules.cpp
    Shooting.cpp Standard.cpp State.cpp Support.cpp Turn.cpp Victory.cpp)
muster_add_rule_set(lost-battles Aims.cpp Assaults.cpp Choices.cpp Combat.cpp Command.cpp
    Envelopment.cpp Judgement.cpp Layout.cpp Marches.cpp Morale.cpp Movement.cpp Reckless.cpp
    Rules.cpp Standard.cpp State.cpp Turn.cpp)
muster_add_rule_set(stands ByStands.cpp Choices.cpp Combat.cpp Contact.cpp Display.cpp Errands.cpp
    Field.cpp Fire.cpp Formation.cpp InBody.cpp Intent.cpp Judgement.cpp Melee.cpp Morale.cpp
    Movement.cpp Orders.cpp Rally.cpp Reckless.cpp Rules.cpp Standard.cpp State.cpp Timing.cpp Turn.cpp)
muster_add_rule_set(crossfire Advance.cpp Appreciation.cpp Casualties.cpp Choices.cpp
    CloseCombat.cpp Command.cpp Drills.cpp Fire.cpp Ground.cpp Hiding.cpp Initiative.cpp Mortars.cpp
    Movement.cpp Picture.cpp Reckless.cpp Rules.cpp Standard.cpp State.cpp Survey.cpp)
