; The pages that are only read: the rules, a game's code and the record.
;
; Offers: open_rules, open_record, rules_action, leave_on_select, rules_page

RULES_PAGES     equ     3

        VARS
rules_page:     ds.w    1

        ROUTINES

open_rules:
        clr.w   rules_page(a5)
        moveq   #PAGE_RULES,d0
        bra     show_page

open_record:
        moveq   #PAGE_RECORD,d0
        bra     show_page

; In:  d0.w = action, up to ACTION_BUTTONS
rules_action:
        cmp.w   #ACTION_SELECT,d0
        beq     .turn
        cmp.w   #ACTION_END_TURN,d0
        bne     leave_on_select
.turn:  addq.w  #1,rules_page(a5)
        cmp.w   #RULES_PAGES,rules_page(a5)
        blo     do_nothing
        ; falls through

; In:  d0.w = action, up to ACTION_BUTTONS
leave_on_select:
        cmp.w   #ACTION_PREVIOUS,d0
        blo     do_nothing
        cmp.w   #ACTION_MENU,d0
        bhi     do_nothing
        moveq   #PAGE_MENU,d0
        bra     show_page
