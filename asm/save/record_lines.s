; The save file's lines for the player's record and for Auto; see LINE_PRINT and LINE_SCAN.
;
; Offers: print_strength, scan_strength, print_record, scan_record

        ASSERT  RESULTS_SIZE=3*2

        ROUTINES

print_strength:
        bsr     print_key
        move.w  strength(a5),d0
        bra     print_spaced_number

scan_strength:
        moveq   #FULL_STRENGTH,d0
        bsr     scan_number
        bne     .done
        cmp.w   #LEAST_STRENGTH,d0
        blo     .done
        bsr     set_strength
        moveq   #0,d0
.done:  rts

print_record:
        movem.l d2/a3,-(sp)
        moveq   #0,d2
.opponent:
        move.w  d2,d0
        bsr     results_of
        movea.l a0,a3
        lea     opponent_names,a0
        bsr     print_choice
        bsr     print_three
        addq.w  #1,d2
        cmp.w   #OPPONENT_COUNT,d2
        blo     .opponent
        movem.l (sp)+,d2/a3
        rts

scan_record:
        move.l  d2,-(sp)
        subq.l  #RESULTS_SIZE,sp
        lea     opponent_names,a1
        bsr     scan_keyword
        bmi     .done
        move.w  d0,d2
        add.w   #ONCE_RECORD,d0
        bsr     note_line
        bne     .done
        movea.l sp,a1
        bsr     scan_three
        bne     .done
        move.w  d2,d0
        move.l  a0,d2
        movea.l sp,a1
        bsr     set_results
        movea.l d2,a0
        moveq   #0,d0
.done:  addq.l  #RESULTS_SIZE,sp
        movem.l (sp)+,d2                ; leaves the condition codes alone
        rts

        TABLES
opponent_names: dc.b    "1",0,"2",0,"3",0,"4",0,"5",0,"auto",0,0
