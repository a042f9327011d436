; The strength of the level Auto, in tenths of a level.
;
; Offers: set_strength, change_strength, strength

        VARS
strength:       ds.w    1

        ROUTINES

; In:  d0.w = how much to add; it stops at either end
; Changes only d0.
change_strength:
        add.w   strength(a5),d0
        cmp.w   #LEAST_STRENGTH,d0
        bge     .not_least
        moveq   #LEAST_STRENGTH,d0
.not_least:
        cmp.w   #FULL_STRENGTH,d0
        ble     set_strength
        moveq   #FULL_STRENGTH,d0
        ; falls through

; In:  d0.w = strength
; Changes no register.
set_strength:
        move.w  d0,strength(a5)
        rts
