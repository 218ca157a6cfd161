import org.apache.jmeter.control.LoopController;
import org.apache.jmeter.engine.StandardJMeterEngine;
import org.apache.jmeter.protocol.http.sampler.HTTPSamplerProxy;
import org.apache.jmeter.reporters.ResultCollector;
import org.apache.jmeter.testelement.TestPlan;
import org.apache.jmeter.threads.ThreadGroup;
import org.apache.jmeter.util.JMeterUtils;
import org.apache.jorphan.collections.HashTree;

/** Takes a URL, a file for the results, and JMeter's properties as NAME=VALUE. Debian's JMeter cannot open a .jmx. */
public final class Plan {
    private Plan() {}

    public static void main(String[] arguments) {
        JMeterUtils.setJMeterHome("/usr/share/jmeter");
        JMeterUtils.loadJMeterProperties("/usr/share/jmeter/bin/jmeter.properties");
        JMeterUtils.initLocale();
        for (int index = 2; index < arguments.length; ++index)
            JMeterUtils.setProperty(arguments[index].split("=")[0], arguments[index].split("=")[1]);

        HTTPSamplerProxy order = new HTTPSamplerProxy("Java");
        order.setName("order");
        order.setMethod("GET");
        order.setProperty("HTTPSampler.path", arguments[0]);
        LoopController loop = new LoopController();
        loop.setLoops(30);
        ThreadGroup users = new ThreadGroup();
        users.setName("users");
        users.setNumThreads(4);
        users.setSamplerController(loop);
        ResultCollector results = new ResultCollector();
        results.setFilename(arguments[1]);

        HashTree tree = new HashTree();
        HashTree plan = tree.add(new TestPlan("shop"));
        plan.add(users, order);
        plan.add(results);
        StandardJMeterEngine engine = new StandardJMeterEngine();
        engine.configure(tree);
        engine.run();
    }
}
