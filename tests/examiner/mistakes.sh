#!/bin/sh
# mistakes.sh EXAMINER ENGINE [--whole]
#
# Builds each mistake into the C++ engine in lecture/, and expects it to be named, as a mistake or
# as a trap, by the right scenario. That one alone is run, to save time. With --whole all are run,
# and none before it may fail.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
said=$PWD/mistakes.said
# shellcheck source=tests/runner/common.sh
. "$here/../runner/common.sh"
examiner=$1 engine=$2 whole=${3:-}

while IFS='|' read -r MISTAKE verdict scenario words; do
    export MISTAKE
    set -- "$scenario"
    [ -z "$whole" ] || set --
    expect 1 sh "$here/../../common/cmake/wine.sh" --test "$examiner" "$engine" 11 "$@"
    first=$(tr -d '\r' <"$said" | awk '/^scenario: / { text = "" } !/^\[/ { text = text $0 " " }
        /^result: (mistake|trap)/ { print text; exit }')
    case $first in
    "scenario: "??" $scenario "*"$words"*"result: $verdict ") echo "$MISTAKE: $scenario" ;;
    *) fail "$MISTAKE should be a $verdict in \"$scenario\", with \"$words\"" ;;
    esac
done <<'END'
loop_from_one|mistake|every object is updated once a frame|A should be updated once, but the count was 0
no_final_update|mistake|a collider is at its owner's position plus its offset|call the scene's final update
offset_axis|mistake|a collider is at its owner's position plus its offset|it was at (430, 330)
final_update_first|mistake|a collider follows its owner within the frame|come after every object's update
one_id|mistake|boxes in the same place touch|an id of its own
not_swapped|mistake|a pair can be named in either order|smaller group the row
logical_and|mistake|a pair that is off does not touch|not &&
row_assigned|mistake|switching one pair on leaves the others on|set with |=
no_tilde|mistake|one pair can be switched off again|&= ~(1 << column)
no_abs|mistake|boxes that are apart do not touch|but L did
width_for_height|mistake|boxes that are apart do not touch|but T did
one_size_twice|mistake|boxes that overlap a little touch|but T did not
no_diagonal|mistake|a group can collide with itself|at the diagonal
no_null_check|mistake|objects with no collider are skipped|dereferenced a null pointer
given_itself|mistake|a contact gives one Enter, and then Stay|given the other side's collider
enter_not_recorded|mistake|a contact gives one Enter, and then Stay|recorded as touching
exit_calls_enter|mistake|separating gives one Exit, and touching again a new Enter|call its owner's Exit
key_is_sum|mistake|each pair has its own record|the key hold
count_uninitialised|mistake|constructors initialise every member|0 <= m_iCol
copied_id|mistake|a copy has a collider of its own|a new id
events_before_render|mistake|a new object joins at the end of the frame|run after rendering
queue_not_cleared|mistake|a new object joins at the end of the frame|Is the queue cleared
dword|mistake|a new object joins at the end of the frame|lost its upper 32 bits
group_lost|mistake|a new object joins the group that was asked for|carry the group
dead_updated|mistake|a deleted object is dead for a frame, and then freed|update skip dead objects
never_erased|mistake|a deleted object is dead for a frame, and then freed|frame 5: the engine used box A, which it had freed in frame 4
dead_not_cleared|mistake|a deleted object is dead for a frame, and then freed|cleared afterwards
erase_skips|mistake|neighbours can die together|what erase returns
left_twice|mistake|death ends a contact with Exit|whether either one is dead
dead_enter|mistake|a dead object starts no contact|both objects are alive
integer_division|mistake|delta time is the time since the last frame|before the division
groups_not_cleared|mistake|a scene change frees the old scene at the end of the frame|Is each group cleared
reset_in_bytes|mistake|a scene change switches every pair off|all 32 rows
range_loop|mistake|the queue can grow while it runs|an iterator or a range
event_by_reference|mistake|the queue can grow while it runs|through a reference
copied_count|trap|a copy starts with no contacts|Add m_iCol(0)
pair_twice|trap|a pair within one group is one contact|but it got 2
no_exit_when_off|trap|switching a pair off ends its contacts|2 Enters got 0 Exits
map_grows|trap|only live contacts are stored|the heap grew
delete_twice|trap|deleting twice in one frame frees once|frame 4: the engine used box A
delete_the_dead|trap|deleting a dead object does nothing|frame 4: the engine used box A
no_clamp|trap|a stall is clamped|#ifdef _DEBUG
no_exit_on_change|trap|a scene change ends every contact|the Exits were 0
dead_list_kept|trap|a deletion can come before a scene change|frame 5: the engine used box A
change_in_loop|trap|a deletion can come after a scene change|frame 4: the engine used box A
teardown_creates|trap|what the old scene's destructors create does not reach the new scene|appeared in the new one
END
