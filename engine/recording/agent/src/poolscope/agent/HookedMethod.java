package poolscope.agent;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Copies one method, with calls to its hooks. */
final class HookedMethod extends MethodVisitor implements Opcodes {
    private static final String HOOKS = "poolscope/agent/Hooks";

    private final List<Hook> hooks;
    private final Type[] arguments;
    private final Type result;
    private final Label body = new Label();

    HookedMethod(MethodVisitor copy, String descriptor, List<Hook> hooks) {
        super(ASM9, copy);
        this.hooks = hooks;
        arguments = Type.getArgumentTypes(descriptor);
        result = Type.getReturnType(descriptor);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        for (Hook hook : hooks) {
            if (hook.place == Hook.Place.ENTRY) callWithSubject(hook);
        }
        mv.visitLabel(body);
    }

    @Override
    public void visitInsn(int opcode) {
        for (Hook hook : hooks) {
            if (opcode >= IRETURN && opcode <= RETURN && hook.place != Hook.Place.ENTRY) callWithSubject(hook);
        }
        super.visitInsn(opcode);
    }

    /** The handler comes last, so that the method's own handlers go first. */
    @Override
    public void visitMaxs(int stack, int locals) {
        for (Hook hook : hooks) {
            if (hook.place != Hook.Place.EXIT) continue;
            Label thrown = new Label();
            mv.visitTryCatchBlock(body, thrown, thrown, null);
            mv.visitLabel(thrown);
            mv.visitFrame(F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            mv.visitInsn(DUP);
            mv.visitInsn(ACONST_NULL);
            call(hook);
            mv.visitInsn(ATHROW);
        }
        super.visitMaxs(stack, locals);
    }

    private void callWithSubject(Hook hook) {
        pushDetail(hook.detail);
        mv.visitVarInsn(ALOAD, 0);
        call(hook);
    }

    private void call(Hook hook) {
        mv.visitIntInsn(BIPUSH, hook.ordinal());
        mv.visitMethodInsn(INVOKESTATIC, HOOKS, "call", "(Ljava/lang/Object;Ljava/lang/Object;I)V", false);
    }

    private void pushDetail(Hook.Detail detail) {
        if (detail == Hook.Detail.FIRST_ARGUMENT) {
            pushArgument(0);
        } else if (detail == Hook.Detail.SECOND_ARGUMENT) {
            pushArgument(1);
        } else if (detail == Hook.Detail.TIMEOUT && arguments.length == 2) {
            mv.visitVarInsn(LLOAD, 1);
            mv.visitVarInsn(ALOAD, 3);
            mv.visitMethodInsn(INVOKESTATIC, HOOKS, "nanos", "(JLjava/util/concurrent/TimeUnit;)Ljava/lang/Object;",
                               false);
        } else if (detail == Hook.Detail.RESULT && result.getSort() != Type.VOID) {
            mv.visitInsn(DUP);
            box(result);
        } else {
            mv.visitInsn(ACONST_NULL);
        }
    }

    private void pushArgument(int index) {
        mv.visitVarInsn(arguments[index].getOpcode(ILOAD), index + 1);
        box(arguments[index]);
    }

    private void box(Type type) {
        if (type.getSort() == Type.BOOLEAN) {
            mv.visitMethodInsn(INVOKESTATIC, "java/lang/Boolean", "valueOf", "(Z)Ljava/lang/Boolean;", false);
        } else if (type.getSort() != Type.OBJECT) {
            // A class that a loader fails to verify would stop the service, so this one stays as it is.
            throw new IllegalStateException("a method has the unexpected type " + type);
        }
    }
}
