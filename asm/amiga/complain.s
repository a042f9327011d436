; Telling the user why the program cannot run: in the Shell, or after an icon start in a requester.
;
; Offers: complain, refuse_to_run, give_up, apply_language, alert_no_library

REQUESTER_WIDTH equ     640
REQUESTER_HEIGHT equ    60

        ROUTINES

; In:  a0 = string
; Out: d0.l = RETURN_ERROR; Z clear
refuse_to_run:
        bsr     complain
        moveq   #RETURN_ERROR,d0
        rts

; In:  d0.w = the message that says why
; Out: d0.l = RETURN_FAIL
give_up:
        move.w  d0,-(sp)
        bsr     apply_language
        move.w  (sp)+,d0
        HOST    MESSAGE
        bsr     complain
        moveq   #RETURN_FAIL,d0
        rts

; Speak the language that the options ask for, if they name one.
apply_language:
        move.w  language_option(a5),d0
        beq     .done
        subq.w  #1,d0
        HOST    LANGUAGE
.done:  rts

; In:  a0 = string
complain:
        tst.l   workbench_message(a5)
        bne     show_requester
        bsr     write_string
        lea     new_line,a0
        bra     write_string

; The last resort, when there is nothing to show a message with.
alert_no_library:
        move.l  d7,-(sp)
        move.l  #ALERT_NO_LIBRARY,d7
        OS      exec,Alert
        move.l  (sp)+,d7
        rts

; In:  a0 = string
show_requester:
        movem.l d2-d3/a2-a3/a6,-(sp)
        movea.l a0,a2
        lea     intuition_name,a1
        bsr     open_library
        bne     .show
        bsr     alert_no_library
        bra     .done
.show:  movea.l d0,a6
        lea     requester_button,a3
        clr.l   -(sp)                   ; an IntuiText like the button's, with our string
        move.l  a2,-(sp)
        move.l  8(a3),-(sp)
        move.l  4(a3),-(sp)
        move.l  (a3),-(sp)
        suba.l  a0,a0
        movea.l sp,a1
        suba.l  a2,a2
        moveq   #0,d0
        moveq   #0,d1
        move.l  #REQUESTER_WIDTH,d2
        moveq   #REQUESTER_HEIGHT,d3
        jsr     LVO_intuition_AutoRequest(a6)
        lea     5*4(sp),sp
        move.l  a6,d0
        bsr     close_library
.done:  movem.l (sp)+,d2-d3/a2-a3/a6
        rts

        TABLES
requester_button:
        dc.b    0,1,1,0                 ; front pen, back pen, JAM2
        dc.w    6,3                     ; left, top
        dc.l    0,.text,0               ; font, string, next
.text:  dc.b    "OK",0
new_line:       dc.b    LF,0
