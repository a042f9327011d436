; When to save, and what the player is told. The writing itself is the host's.
;
; Offers: quit, ask_for_save, save_finished, report_unreadable_save, text_of_message, requests

        VARS
requests:       ds.b    1               ; REQUEST_ bits, for the host
save_has_failed: ds.b   1

        ROUTINES

quit:   bset    #REQUEST_QUIT,requests(a5)
        tst.b   unsaved(a5)
        bne     ask_for_save
        rts

ask_for_save:
        bset    #REQUEST_SAVE,requests(a5)
        move.w  #TEXT_SAVING_NOTICE,d0
        moveq   #0,d1
        movea.w #TEXT_WAIT_DETAIL,a0
        bra     show_full_notice

; A failure stops the quitting, unless the player has been told of one before.
; In:  d0.w = 0, or the message that says what went wrong; d1.w = a number for it
save_finished:
        bclr    #REQUEST_SAVE,requests(a5)
        tst.w   d0
        bne     .failed
        bsr     mark_saved
        sf      save_has_failed(a5)
        move.w  #TEXT_SAVED_NOTICE,d0
        bra     show_notice
.failed:
        bsr     text_of_message
        suba.l  a0,a0
        bset    #0,save_has_failed(a5)
        bne     .tell
        bclr    #REQUEST_QUIT,requests(a5)
        beq     .tell
        movea.w #TEXT_QUIT_AGAIN_DETAIL,a0
.tell:  bsr     show_full_notice
        bra     refuse

; In:  d0.w = message, d1.w = a number for it
report_unreadable_save:
        bsr     text_of_message
        movea.w #TEXT_KEPT_DETAIL,a0
        bra     show_full_notice

; In:  d0.w = message
; Out: d0.w = text
; Changes only d0 and a0.
text_of_message:
        add.w   d0,d0
        lea     message_texts-2,a0
        move.w  (a0,d0.w),d0
        rts
