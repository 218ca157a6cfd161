package poolscope.agent;

import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Copies one method, with calls to its hooks. */
final class HookedMethod extends MethodVisitor implements Opcodes {
    private static final String HOOKS = "poolscope/agent/Hooks";
    private static final Type[] TIMEOUT_ARGUMENTS = Type.getArgumentTypes("(JLjava/util/concurrent/TimeUnit;)V");

    private final List<HookSite> sites;
    private final Type[] arguments;
    private final Type result;
    private final Label body = new Label();

    HookedMethod(MethodVisitor copy, String descriptor, List<HookSite> sites) {
        super(ASM9, copy);
        this.sites = sites;
        arguments = Type.getArgumentTypes(descriptor);
        result = Type.getReturnType(descriptor);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        for (HookSite site : sites) {
            if (site.place == HookSite.Place.ENTRY) callWithSubject(site);
        }
        mv.visitLabel(body);
    }

    @Override
    public void visitInsn(int opcode) {
        for (HookSite site : sites) {
            if (opcode >= IRETURN && opcode <= RETURN && site.place != HookSite.Place.ENTRY) callWithSubject(site);
        }
        super.visitInsn(opcode);
    }

    /** The handler comes last, so that the method's own handlers go first. */
    @Override
    public void visitMaxs(int stack, int locals) {
        for (HookSite site : sites) {
            if (site.place != HookSite.Place.EXIT) continue;
            Label thrown = new Label();
            mv.visitTryCatchBlock(body, thrown, thrown, null);
            mv.visitLabel(thrown);
            mv.visitFrame(F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            mv.visitInsn(DUP);
            mv.visitInsn(ACONST_NULL);
            call(site);
            mv.visitInsn(ATHROW);
        }
        super.visitMaxs(stack, locals);
    }

    private void callWithSubject(HookSite site) {
        pushDetail(site.detail);
        mv.visitVarInsn(ALOAD, 0);
        call(site);
    }

    private void call(HookSite site) {
        mv.visitIntInsn(SIPUSH, Arrays.asList(Adapters.SITES).indexOf(site));
        mv.visitMethodInsn(INVOKESTATIC, HOOKS, "call", "(Ljava/lang/Object;Ljava/lang/Object;I)V", false);
    }

    private void pushDetail(HookSite.Detail detail) {
        if (detail == HookSite.Detail.FIRST_ARGUMENT) {
            pushArgument(0);
        } else if (detail == HookSite.Detail.SECOND_ARGUMENT) {
            pushArgument(1);
        } else if (detail == HookSite.Detail.TIMEOUT && Arrays.equals(arguments, TIMEOUT_ARGUMENTS)) {
            mv.visitVarInsn(LLOAD, 1);
            mv.visitVarInsn(ALOAD, 3);
            mv.visitMethodInsn(INVOKESTATIC, HOOKS, "nanos", "(JLjava/util/concurrent/TimeUnit;)Ljava/lang/Object;",
                               false);
        } else if (detail == HookSite.Detail.RESULT && result.getSort() != Type.VOID) {
            mv.visitInsn(DUP);
            box(result);
        } else {
            mv.visitInsn(ACONST_NULL);
        }
    }

    private void pushArgument(int index) {
        int slot = 1;
        for (int before = 0; before < index; ++before) slot += arguments[before].getSize();
        mv.visitVarInsn(arguments[index].getOpcode(ILOAD), slot);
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
