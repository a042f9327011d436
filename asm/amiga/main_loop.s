; The game's life: open everything, sleep until something happens, and give it all back.
;
; Offers: prepare_game, run_game

        ROUTINES

; Start the game from the save file, and then from the options, which outrank it.
; Out: d0.l = RETURN_OK and Z set, and run_game must follow; or RETURN_ERROR after a complaint
prepare_game:
        moveq   #0,d0                   ; each input will stir the random numbers
        HOST    START
        bsr     go_home
        bsr     read_save_file
        bsr     apply_language
        move.l  code_option(a5),d0
        beq     .done
        movea.l d0,a0
        HOST    OPEN_CODE
        tst.l   d0
        bne     .bad_code
.done:  rts
.bad_code:
        move.l  a0,-(sp)
        bsr     leave_home
        tst.l   workbench_message(a5)
        bne     .cause                  ; a requester has room for no more
        lea     bad_code_message,a0
        bsr     write_string
.cause: movea.l (sp)+,a0
        bra     refuse_to_run

; Out: d0.l = return code
run_game:
        bsr     run_on_screen
        move.l  d0,-(sp)
        bsr     leave_home
        move.l  (sp)+,d0
        rts

; Out: d0.l = return code
run_on_screen:
        move.l  d2,-(sp)
        bsr     open_display
        bne     .failed
        bsr     start_frames
        bne     .failed
        bsr     open_audio
        bsr     play_until_quit
        move.l  d0,d2
        bsr     close_audio
        bsr     stop_frames
        bsr     close_display
        bra     .done
.failed:
        move.w  d0,d2
        bsr     close_display           ; first, to make room for a requester
        move.w  d2,d0
        bsr     give_up
        move.l  d0,d2
.done:  move.l  d2,d0
        move.l  (sp)+,d2
        rts

; Out: d0.l = return code
play_until_quit:
        bsr     play_wanted_sound
        bsr     update_display
        HOST    NEXT_TIME
        bsr     set_alarm
        move.l  #1<<SIGBREAKB_CTRL_C,d0
        move.b  frame_signal(a5),d1
        bset    d1,d0
        movea.l window(a5),a0
        movea.l wd_UserPort(a0),a0
        move.b  MP_SIGBIT(a0),d1
        bset    d1,d0
        OS      exec,Wait
        btst    #SIGBREAKB_CTRL_C,d0
        bne     .break
        bsr     ticks_since_last_asked
        HOST    TIME
        bsr     read_window
        bsr     read_joystick
        bsr     save_if_wanted
        HOST    REQUESTS
        btst    #REQUEST_QUIT,d0
        beq     play_until_quit
        moveq   #RETURN_OK,d0
        rts
.break: HOST    QUIT
        bsr     save_if_wanted
        moveq   #RETURN_WARN,d0
        rts

save_if_wanted:
        HOST    REQUESTS
        btst    #REQUEST_SAVE,d0
        beq     .done
        bsr     update_display          ; to say that it is under way
        bsr     write_save_file
        HOST    SAVED
.done:  rts

        TABLES
bad_code_message: dc.b  "L-peli: neither an option nor a game code: ",0
