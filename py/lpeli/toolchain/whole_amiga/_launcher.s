; The first command of the startup-sequence. It tells the host that the machine has booted, and
; then runs the program that the host names, if any. The host finds it by d7 and a3.
; With any argument it first has the Shell open its window, which newer ROMs put off.

ALLOC_MEM       equ     -198
FIND_TASK       equ     -294
WAIT            equ     -318
OLD_OPEN_LIBRARY equ    -408
OPEN            equ     -30
CLOSE           equ     -36
WRITE           equ     -48
OUTPUT          equ     -60
IO_ERR          equ     -132
LOAD_SEG        equ     -150
RUN_COMMAND     equ     -504
MEMF_PUBLIC     equ     1
MODE_NEWFILE    equ     1006
LIB_VERSION     equ     20
HAS_RUN_COMMAND equ     36
PR_COS          equ     160
PR_CLI          equ     172
PR_RETURN_ADDR  equ     176
CLI_COMMAND_NAME equ    16
CLI_DEFAULT_STACK equ   52
CLI_MODULE      equ     60
CATCHER_ROOM    equ     384

; The mailbox, as _launcher.py has it.
                rsreset
SIGNAL          rs.l    1               ; what has happened; the host clears it to go on
VALUE           rs.l    1
ARGUMENTS_SIZE  rs.l    1
NAME            rs.b    32              ; a length, and characters that end in a 0
ARGUMENTS       rs.b    256
MAILBOX_SIZE    rs.b    0

launch: lea     mailbox(pc),a3
        move.l  d0,d4
        movea.l 4.w,a6
        lea     dos_name(pc),a1
        jsr     OLD_OPEN_LIBRARY(a6)
        movea.l d0,a5
        subq.l  #1,d4                   ; the arguments' newline
        ble     .booted
        exg     a5,a6
        jsr     OUTPUT(a6)
        move.l  d0,d1
        lea     carriage_return(pc),a0
        move.l  a0,d2
        moveq   #1,d3
        jsr     WRITE(a6)
        exg     a5,a6
.booted:
        move.l  #CATCHER_ROOM,d0
        moveq   #MEMF_PUBLIC,d1
        jsr     ALLOC_MEM(a6)           ; for good: the catcher outlives this command
        move.l  #'BOOT',d7
        bsr     tell
        moveq   #0,d7
        tst.b   NAME(a3)
        bne     .program
        moveq   #0,d0
        rts

.program:
        suba.l  a1,a1
        jsr     FIND_TASK(a6)
        movea.l d0,a4
        movea.l a5,a6
        lea     output_name(pc),a0
        move.l  a0,d1
        move.l  #MODE_NEWFILE,d2
        jsr     OPEN(a6)
        move.l  d0,PR_COS(a4)
        move.l  d0,-(sp)
        lea     NAME+1(a3),a0
        move.l  a0,d1
        jsr     LOAD_SEG(a6)
        move.l  d0,d6
        bne     .loaded
        jsr     IO_ERR(a6)
        move.l  #'FAIL',d7
        bsr     tell                    ; and the host switches off

.loaded:
        move.l  #'LOAD',d7
        bsr     tell
        move.l  a6,-(sp)
        bsr     run
        movea.l (sp)+,a6
        move.l  d0,d6
        move.l  (sp)+,d1
        jsr     CLOSE(a6)
        lea     mailbox(pc),a3
        move.l  d6,VALUE(a3)
        move.l  #'EXIT',SIGNAL(a3)
        movea.l 4.w,a6
        moveq   #0,d0
        jmp     WAIT(a6)                ; for ever, so that the program stays in memory

; Leave a message, and wait until the host has cleared it.
; In:  d7.l = the signal, d0.l = its value, a3 = mailbox
tell:   move.l  d0,VALUE(a3)
        move.l  d7,SIGNAL(a3)
.wait:  tst.l   SIGNAL(a3)
        bne     .wait
        rts

; Run a program as the Shell would. No register is preserved.
; In:  d6.l = its segment list, a3 = mailbox, a4 = this process, a6 = dos.library
; Out: d0.l = its return code
run:    movea.l PR_CLI(a4),a2
        adda.l  a2,a2
        adda.l  a2,a2
        move.l  d6,CLI_MODULE(a2)
        lea     NAME(a3),a0
        move.l  a0,d0
        lsr.l   #2,d0
        move.l  d0,CLI_COMMAND_NAME(a2)
        move.l  CLI_DEFAULT_STACK(a2),d2
        lsl.l   #2,d2
        lea     ARGUMENTS(a3),a0
        move.l  ARGUMENTS_SIZE(a3),d0
        cmpi.w  #HAS_RUN_COMMAND,LIB_VERSION(a6)
        blo     .on_this_stack
        move.l  d6,d1
        move.l  a0,d3
        move.l  d0,d4
        jmp     RUN_COMMAND(a6)
.on_this_stack:
        move.l  d2,-(sp)
        move.l  sp,PR_RETURN_ADDR(a4)   ; for Exit
        lsl.l   #2,d6
        movea.l d6,a1
        jsr     4(a1)
        addq.l  #4,sp
        rts

dos_name:       dc.b    "dos.library",0
output_name:    dc.b    "lpeli-output",0
carriage_return: dc.b   13
                cnop    0,4             ; NAME is given as a BCPL pointer
mailbox:        ds.b    MAILBOX_SIZE
