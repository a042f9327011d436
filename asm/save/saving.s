; When to save, and what the player is told. The writing itself is the host's.
;
; Offers: quit, ask_for_save, set_slow_saving, pending_requests, save_finished,
;         note_saved_settings, report_unreadable_save, text_of_message, save_has_failed

        ASSERT  AUTOSAVE_SETTING_OFF=0

        VARS
saved_autosave: ds.w    1
requests:       ds.b    1               ; REQUEST_ bits
saving_is_slow: ds.b    1
is_autosave:    ds.b    1               ; the save asked for is not the player's doing
save_has_failed: ds.b   1               ; the last one; the player has been told
quit_is_confirmed: ds.b 1

        ROUTINES

; In:  d0.w = 0 if a save is over in a moment
set_slow_saving:
        tst.w   d0
        sne     saving_is_slow(a5)
        rts

; Leaving without a save takes a second quit, straight after the warning.
quit:   bset    #REQUEST_QUIT,requests(a5)
        bne     .save
        cmp.w   #TEXT_QUIT_AGAIN_DETAIL,answered_detail(a5)
        seq     quit_is_confirmed(a5)
.save:  tst.b   unsaved(a5)
        beq     do_nothing
        ; falls through

ask_for_save:
        bsr     put_off_autosave
        sf      is_autosave(a5)
announce_save:
        bclr    #REQUEST_QUIET,requests(a5)
        bset    #REQUEST_SAVE,requests(a5)
        move.w  #TEXT_SAVING_NOTICE,d0
        moveq   #0,d1
        movea.w #TEXT_WAIT_DETAIL,a0
        bra     show_full_notice

; Out: d0.l = REQUEST_ bits
pending_requests:
        tst.b   requests(a5)
        bne     .tell
        tst.b   autosave_is_due(a5)
        beq     .tell
        bsr     consider_autosave
        bsr     put_off_autosave
.tell:  moveq   #0,d0
        move.b  requests(a5),d0
        rts

; A quick save follows every change, the one that switches it off too. A slow one waits for a pause.
consider_autosave:
        move.w  autosave_setting(a5),d0
        st      is_autosave(a5)
        tst.b   saving_is_slow(a5)
        bne     .slow
        or.w    saved_autosave(a5),d0
        beq     .done
        move.b  #1<<REQUEST_SAVE|1<<REQUEST_QUIET,requests(a5)
        rts
.slow:  tst.w   d0
        beq     .done
        tst.b   is_pause(a5)
        beq     .done
        TEST_MODE IS_AFTER_PLAY         ; the player may have gone on already
        beq     announce_save
.done:  rts

; The settings are now as the save file has them.
note_saved_settings:
        move.w  autosave_setting(a5),saved_autosave(a5)
        rts

; In:  d0.w = 0, or the message that says what went wrong; d1.w = a number for it
save_finished:
        and.b   #~(1<<REQUEST_SAVE|1<<REQUEST_QUIET),requests(a5)
        tst.w   d0
        bne     save_failed
        bsr     mark_saved
        bsr     note_saved_settings
        sf      save_has_failed(a5)
        move.w  #TEXT_SAVED_NOTICE,d0
        tst.b   is_autosave(a5)
        beq     show_notice
        cmp.w   #TEXT_AUTOSAVE_DETAIL,notice_detail(a5)
        beq     clear_notice            ; it tells of a failure that is over
remove_sign:
        tst.b   saving_is_slow(a5)
        bne     clear_notice
        rts

; In:  as save_finished
save_failed:
        bsr     text_of_message
        tst.b   is_autosave(a5)
        beq     .asked_for
        bset    #0,save_has_failed(a5)
        bne     remove_sign
        movea.w #TEXT_AUTOSAVE_DETAIL,a0
        bra     .tell
.asked_for:
        st      save_has_failed(a5)
        suba.l  a0,a0
        btst    #REQUEST_QUIT,requests(a5)
        beq     .tell
        tst.b   quit_is_confirmed(a5)
        bne     .tell
        bclr    #REQUEST_QUIT,requests(a5)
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
