/* Exercise: carry a pointer and a number inside an event.
 *
 * The contract is in common/08_event_manager/include/workbook/event.h,
 * and the idea is in notes/08_event_manager.md#event_payload. */
#include <workbook/event.h>

#include <workbook/fatal.h>

Event event_pack(EventType type, const void *pointer, int number)
{
    /* TODO: return an event that holds all three, and loses no part of any. */
    (void)type;
    (void)pointer;
    (void)number;
    return (Event){0};
}

void *event_pointer(Event event)
{
    /* TODO: return the pointer, and remove the call of fatal(). That call is here only because
     * a wrong pointer would crash the game. */
    (void)event;
    fatal("event_pointer() in event_payload.c is not written yet");
}

int event_number(Event event)
{
    /* TODO: give back the number. */
    (void)event;
    return 0;
}
